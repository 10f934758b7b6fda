package jvmlab.benchmarks.escape;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** How far may an object travel before escape analysis gives it up? */
public class Routes extends SumBenchmark {
    private static final int RARELY = 1_024;

    static @Nullable Point published;

    private int calls;

    @Benchmark
    public int inlinedCallee() {
        return inlinedSum(new Point(x, y));
    }

    @CompilerControl(CompilerControl.Mode.INLINE)
    private static int inlinedSum(Point point) {
        opaqueCall();
        return point.sum();
    }

    /** The callee keeps no reference, but it needs a real object to read. It is this case's one opaque call. */
    @Benchmark
    public int opaqueCallee() {
        return opaqueSum(new Point(x, y));
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static int opaqueSum(Point point) {
        return point.sum();
    }

    /** The escape is rare, but frequent enough to be in the profile: a branch never taken is not compiled at all. */
    @Benchmark
    public int rareEscape() {
        Point point = new Point(x, y);
        if (++calls % RARELY == 0) {
            published = point;
        }
        opaqueCall();
        return point.sum();
    }

    /** Neither object escapes, but one variable may hold either. */
    @Benchmark
    public int mergedBranches() {
        Point point = ++calls % 2 == 0 ? new Point(x, y) : new Point(y, x);
        opaqueCall();
        return point.sum();
    }
}
