package jvmlab.benchmarks.oops;

import static jvmlab.benchmarks.Checks.require;

import jvmlab.benchmarks.Checks;
import jvmlab.benchmarks.PinnedBenchmark;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** Are objects that are made of references quicker to allocate when those are compressed? {@link On} is the baseline. */
public class SmallObjects extends PinnedBenchmark {
    private static final int LENGTH = 16;

    Object value = "value";

    @Setup
    public void checkReferenceSize() {
        long perReference =
                (Checks.bytesAllocatedBy(() -> new Object[1_024]) - Checks.bytesAllocatedBy(() -> new Object[512]))
                        / 512;
        String compressed = Checks.flag("UseCompressedOops");
        require(
                perReference == (Boolean.parseBoolean(compressed) ? 4 : 8),
                "A reference takes %s bytes though UseCompressedOops is %s.",
                perReference,
                compressed);
    }

    @Benchmark
    public Node node() {
        return new Node(value);
    }

    @Benchmark
    public Object[] referenceArray() {
        return new Object[LENGTH];
    }

    @Fork(jvmArgsPrepend = "-XX:+UseCompressedOops")
    public static class On extends SmallObjects {}

    @Fork(jvmArgsPrepend = "-XX:-UseCompressedOops")
    public static class Off extends SmallObjects {}
}
