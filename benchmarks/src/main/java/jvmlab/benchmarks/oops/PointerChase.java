package jvmlab.benchmarks.oops;

import static jvmlab.benchmarks.Checks.require;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import jvmlab.benchmarks.PinnedBenchmark;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * What does one hop through a linked structure cost? Compressed pointers need decoding, but more nodes fit in each
 * cache. The smallest ring, which fits in the first-level cache, is the baseline.
 *
 * <p>The nodes lie in memory in the order of their allocation, and are linked in an order that no prefetcher can guess.
 * A copying collection could lay them out in the order of their links, so eden holds them all and none may happen.
 * It needs room to spare: each thread that allocates anything takes a TLAB of megabytes.
 */
@Fork(
        jvmArgs = {
            "-Xms272m",
            "-Xmx272m",
            "-Xmn256m",
            "-XX:SurvivorRatio=62",
            PinnedBenchmark.PRE_TOUCH,
            PinnedBenchmark.COLLECTOR
        })
public class PointerChase extends PinnedBenchmark {
    private static final int HOPS = 256;

    /** A power of two. The larger ring takes 96 MB with compressed oops, and 128 MB without. */
    @Param({"512", "4194304"})
    int nodes;

    private Node position;

    @Setup
    public void link() {
        require(Integer.bitCount(nodes) == 1 && nodes > 0, "nodes is %s; it must be a power of two.", nodes);
        requireOneRing();
        Node[] all = new Node[nodes];
        for (int i = 0; i < nodes; i++) {
            all[i] = new Node(null);
        }
        for (int i = 0; i < nodes; i++) {
            all[i].next = all[successor(i)];
        }
        position = all[0];
        checkUnmoved();
    }

    /** A linear congruential step of full period: it scatters as a shuffle would, in a fraction of the time. */
    private int successor(int index) {
        return (index * 1_664_525 + 1_013_904_223) & (nodes - 1);
    }

    private void requireOneRing() {
        int length = 1;
        for (int index = successor(0); index != 0 && length <= nodes; index = successor(index)) {
            length++;
        }
        require(length == nodes, "The ring has %s of the %s nodes.", length, nodes);
    }

    @TearDown
    public void checkUnmoved() {
        require(
                copyingCollections() == 0,
                "A collection may have sorted the ring. Give eden room for %s nodes with -Xmn and -Xmx.",
                nodes);
    }

    /** A full collection, such as JMH's {@code -gc true} asks for, slides objects and keeps their order. */
    private static long copyingCollections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().matches(".*(MarkSweep|Old).*"))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }

    @Benchmark
    @OperationsPerInvocation(HOPS)
    public Node hop() {
        Node node = position;
        for (int i = 0; i < HOPS; i++) {
            node = node.next;
        }
        position = node;
        return node;
    }

    @Fork(jvmArgsPrepend = "-XX:+UseCompressedOops")
    public static class On extends PointerChase {}

    @Fork(jvmArgsPrepend = "-XX:-UseCompressedOops")
    public static class Off extends PointerChase {}
}
