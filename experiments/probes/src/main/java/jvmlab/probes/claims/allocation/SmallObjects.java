package jvmlab.probes.claims.allocation;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import jvmlab.claim.Readings;

/** A workload: one thread allocates a megabyte in small objects, and asks for a collection. */
public final class SmallObjects {
    private SmallObjects() {}

    public static void main(String[] ignored) {
        long eden = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getName().contains("Eden")) {
                eden = pool.getUsage().getCommitted();
            }
        }
        byte[][] kept = new byte[1_000][1_000];
        System.gc();
        Readings.put("eden", eden);
        Readings.put("objects", kept.length);
    }
}
