package jvmlab.lab.gclog;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Random;

/**
 * Allocates a known amount, and keeps a known part of it. Compiles for Java 8. Prints the JVM's own count of young
 * collections, as a check on what is read from the log.
 *
 * <p>Arguments: MB to allocate; keep one KB in this many; how many KB to keep at a time; how many arrays of 2 MB to
 * allocate besides. Optionally "waves", which keeps ten times as much in every third stretch and calls for one full GC.
 */
public final class Churn {
    private static final int KB_WITHOUT_HEADER = 1024 - 16;
    private static final int STRETCH_KB = 40 * 1024;

    @SuppressWarnings("NullAway.Init")
    static volatile byte[] sink;

    @SuppressWarnings("NullAway.Init")
    static volatile byte[][] kept;

    private Churn() {}

    public static void main(String[] arguments) {
        long total = Long.parseLong(arguments[0]) * 1024;
        int keepEvery = Integer.parseInt(arguments[1]);
        byte[][] ring = new byte[Integer.parseInt(arguments[2])][];
        long largeEvery = total / (Long.parseLong(arguments[3]) + 1) + 1;
        boolean waves = arguments.length > 4;
        kept = ring;
        Random random = new Random(1);
        int slot = 0;
        for (long i = 1; i <= total; i++) {
            sink = new byte[KB_WITHOUT_HEADER];
            boolean surge = waves && i / STRETCH_KB % 3 == 2;
            if (i % (surge ? keepEvery / 10 : keepEvery) == 0) {
                ring[waves ? random.nextInt(ring.length) : slot++ % ring.length] = sink;
            }
            if (i % largeEvery == 0) {
                sink = new byte[2 * 1024 * 1024 - 16];
            }
            if (waves && i == total / 2) {
                System.gc();
            }
        }
        if (arguments.length > 5) {
            // With an empty eden, no collection can follow the count while it is printed.
            System.gc();
        }
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            if (collector.getName().matches("Copy|ParNew|PS Scavenge|G1 Young Generation|ZGC Minor Cycles")) {
                System.out.println("young=" + collector.getCollectionCount());
            }
        }
    }
}
