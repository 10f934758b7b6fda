package jvmlab.benchmarks.escape;

import static jvmlab.benchmarks.Checks.require;

import java.lang.reflect.Method;
import jvmlab.benchmarks.PinnedBenchmark;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Setup;

/** Every case of this family computes {@code x + y}. They differ only in the objects that they use on the way. */
public abstract class SumBenchmark extends PinnedBenchmark {
    // Not final, so that nothing is folded; and beyond the range of cached Integers.
    int x = 1_000;
    int y = 2_000;

    /** 24 bytes with the default header. */
    static final class Point {
        final int x;
        final int y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        int sum() {
            return x + y;
        }
    }

    /**
     * Each case calls this once, between making its object and reading it. Without it, C2 on JDK 17+ forwards the
     * stores to the loads and drops the unused object even with escape analysis off.
     */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    static void opaqueCall() {}

    @Benchmark
    public int baseline() {
        int a = x;
        int b = y;
        opaqueCall();
        return a + b;
    }

    @Setup
    public final void checkSums() throws ReflectiveOperationException {
        for (Method method : getClass().getMethods()) {
            if (method.isAnnotationPresent(Benchmark.class)) {
                require(method.invoke(this).equals(x + y), "%s does other work than the baseline.", method.getName());
            }
        }
    }
}
