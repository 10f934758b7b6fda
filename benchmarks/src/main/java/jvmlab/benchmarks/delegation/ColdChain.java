package jvmlab.benchmarks.delegation;

import jvmlab.benchmarks.loading.ColdBenchmark;
import jvmlab.benchmarks.loading.Specimen;
import jvmlab.loaders.ClassSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What does depth add to the first load of a class, and how much of that does a child-first loader avoid?
 *
 * <p>Each operation builds a new chain; {@link #newChain} is the baseline, and does only that.
 */
public class ColdChain extends ColdBenchmark {
    @Param({"0", "8", "64"})
    int depth;

    private final ClassSource source = Specimen.SMALL.source();

    @Setup
    public void checkRoutes() throws Exception {
        requireCold(() -> load(Chain.heldByRoot(depth, source)));
        // The class and its superclass Object are two requests, and only a child-first leaf keeps one to itself.
        requireRequestsAtRoot(2, Chain.heldByRoot(depth, source));
        requireRequestsAtRoot(2, Chain.heldByLeaf(depth, source));
        requireRequestsAtRoot(depth == 0 ? 2 : 1, Chain.heldByChildFirstLeaf(depth, source));
    }

    private static void requireRequestsAtRoot(int expected, Chain chain) throws Exception {
        chain.requireRequestsAtRoot(expected, () -> load(chain));
    }

    private static Class<?> load(Chain chain) throws ClassNotFoundException {
        return chain.leaf.loadClass(Specimen.NAME);
    }

    @Benchmark
    public void newChain(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> Chain.heldByRoot(depth, source).leaf);
    }

    @Benchmark
    public void atRoot(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> load(Chain.heldByRoot(depth, source)));
    }

    /** Every loader above the leaf misses first, and says so with an exception. */
    @Benchmark
    public void atLeafParentFirst(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> load(Chain.heldByLeaf(depth, source)));
    }

    @Benchmark
    public void atLeafChildFirst(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> load(Chain.heldByChildFirstLeaf(depth, source)));
    }
}
