package jvmlab.benchmarks.escape;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/**
 * What does escape analysis save on an object that never leaves its method?
 *
 * <p>{@link #global} is the control: it must cost the object's size under every setting.
 */
public class Escape extends SumBenchmark {
    /** Only C2 does escape analysis. */
    private static final String C2 = "-XX:TieredStopAtLevel=4";

    static @Nullable Point published;

    @Benchmark
    public int local() {
        Point point = new Point(x, y);
        opaqueCall();
        return point.sum();
    }

    @Benchmark
    public int global() {
        Point point = new Point(x, y);
        published = point;
        opaqueCall();
        return point.sum();
    }

    @Fork(jvmArgsPrepend = {C2, "-XX:+DoEscapeAnalysis", "-XX:+EliminateAllocations"})
    public static class On extends Escape {}

    @Fork(jvmArgsPrepend = {C2, "-XX:-DoEscapeAnalysis"})
    public static class Off extends Escape {}

    /** The analysis still finds the object local. If HotSpot had stack allocation, it would stay off the heap. */
    @Fork(jvmArgsPrepend = {C2, "-XX:+DoEscapeAnalysis", "-XX:-EliminateAllocations"})
    public static class NoScalarReplacement extends Escape {}
}
