package jvmlab.benchmarks.delegation;

import jvmlab.benchmarks.PinnedBenchmark;
import jvmlab.benchmarks.loading.Specimen;
import jvmlab.loaders.ClassSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * How does the cost of finding a class that is already loaded grow with the depth of the chain? Depth 0 is the baseline.
 *
 * <p>One {@code forName} through the leaf makes the JVM record the class under the leaf, and from then on
 * {@code loadClass} stops there too. So each case has a chain of its own.
 */
public class WarmChain extends PinnedBenchmark {
    @Param({"0", "4", "16", "64"})
    int depth;

    String name = Specimen.NAME;
    String absent = "specimen.Absent";

    private Chain walked;
    private Chain primed;
    private Chain ownedByLeaf;

    @Setup
    public void load() throws Exception {
        ClassSource source = Specimen.SMALL.source();
        walked = Chain.heldByRoot(depth, source);
        primed = Chain.heldByRoot(depth, source);
        ownedByLeaf = Chain.heldByLeaf(depth, source);
        loadClass();
        forName();
        loadClassAtLeaf();
        checkRoutes();
    }

    @TearDown
    public void checkRoutes() throws Exception {
        int ifLeafIsRoot = depth == 0 ? 1 : 0;
        walked.requireRequestsAtRoot(1, this::loadClass);
        walked.requireRequestsAtRoot(1, this::miss);
        primed.requireRequestsAtRoot(0, this::forName);
        primed.requireRequestsAtRoot(ifLeafIsRoot, this::loadClassPrimed);
        ownedByLeaf.requireRequestsAtRoot(ifLeafIsRoot, this::loadClassAtLeaf);
    }

    /** The root holds the class. */
    @Benchmark
    public Class<?> loadClass() throws ClassNotFoundException {
        return walked.leaf.loadClass(name);
    }

    /** The root holds the class. */
    @Benchmark
    public Class<?> forName() throws ClassNotFoundException {
        return Class.forName(name, false, primed.leaf);
    }

    /** The root holds the class, and {@code forName} has been through this leaf once. */
    @Benchmark
    public Class<?> loadClassPrimed() throws ClassNotFoundException {
        return primed.leaf.loadClass(name);
    }

    @Benchmark
    public Class<?> loadClassAtLeaf() throws ClassNotFoundException {
        return ownedByLeaf.leaf.loadClass(name);
    }

    /** Always the same name: a parallel-capable loader keeps a lock for every name that it was ever asked. */
    @Benchmark
    public ClassNotFoundException miss() {
        try {
            throw new IllegalStateException("Found " + walked.leaf.loadClass(absent));
        } catch (ClassNotFoundException expected) {
            return expected;
        }
    }
}
