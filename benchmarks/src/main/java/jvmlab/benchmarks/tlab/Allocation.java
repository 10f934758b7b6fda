package jvmlab.benchmarks.tlab;

import static jvmlab.benchmarks.Checks.require;

import java.io.IOException;
import jvmlab.benchmarks.Checks;
import jvmlab.benchmarks.PinnedBenchmark;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * What does it cost to allocate an object, with and without a thread-local buffer, on one core and on all? The
 * smallest object on one thread is the baseline.
 */
public class Allocation extends PinnedBenchmark {
    /** The whole object, header included. */
    @Param({"16", "1024", "65536", "1048576"})
    int bytes;

    private int length;

    @Setup
    public void size() {
        length = bytes - (int) Checks.bytesAllocatedBy(() -> new byte[0]);
        require(
                length >= 0 && Checks.bytesAllocatedBy(this::allocate) == bytes,
                "No array takes exactly %s bytes on this JVM.",
                bytes);
    }

    /**
     * Each iteration samples one period between collections. The share outside TLABs is {@code outsideKb} over
     * {@code allocatedKb}; both are 0 where it is not known.
     */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Placement {
        public long allocatedKb;
        public long outsideKb;

        private @Nullable TlabStatistics statistics;
        private int objectBytes;

        @Setup
        public void open(BenchmarkParams params, ThreadParams thread) throws IOException {
            objectBytes = Integer.parseInt(params.getParam("bytes"));
            // The statistics cover all threads, so one thread reports them.
            statistics = thread.getThreadIndex() == 0 ? TlabStatistics.ofThisJvm() : null;
        }

        @TearDown(Level.Iteration)
        public void sample() {
            TlabStatistics.Sample sample = statistics == null ? null : statistics.sample(objectBytes);
            allocatedKb = sample == null ? 0 : sample.allocatedBytes / 1024;
            outsideKb = sample == null ? 0 : sample.outsideBytes / 1024;
        }
    }

    private byte[] allocate() {
        return new byte[length];
    }

    @Benchmark
    public byte[] oneThread(Placement placement) {
        return allocate();
    }

    @Benchmark
    @Threads(Threads.MAX)
    public byte[] allCores(Placement placement) {
        return allocate();
    }

    @Fork(jvmArgsPrepend = "-XX:+UseTLAB")
    public static class On extends Allocation {}

    @Fork(jvmArgsPrepend = "-XX:-UseTLAB")
    public static class Off extends Allocation {}
}
