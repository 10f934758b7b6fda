package jvmlab.benchmarks.escape;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/**
 * Is a lock free when no other thread can reach its object?
 *
 * <p>{@link #sharedLock} is the control: its object is on the heap, so the lock stays, though nobody contends for it.
 */
public class Locks extends SumBenchmark {
    private final Point shared = new Point(x, y);

    @Benchmark
    public int localLock() {
        return lockedSum(new Point(x, y));
    }

    @Benchmark
    public int sharedLock() {
        return lockedSum(shared);
    }

    @CompilerControl(CompilerControl.Mode.INLINE)
    private static int lockedSum(Point point) {
        synchronized (point) {
            opaqueCall();
            return point.sum();
        }
    }
}
