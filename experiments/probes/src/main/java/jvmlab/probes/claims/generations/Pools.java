package jvmlab.probes.claims.generations;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.Arrays;
import jvmlab.claim.Readings;
import jvmlab.probes.tenuring.Cohorts;

/** A workload: the committed sizes of the heap's pools at the start and, if there are steps for Cohorts, after them. */
public final class Pools {
    private Pools() {}

    public static void main(String[] steps) throws ReflectiveOperationException {
        read("start");
        if (steps.length > 0) {
            Cohorts.main(steps);
            read("end");
        }
    }

    private static void read(String moment) {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            String name = pool.getName().replace("Tenured", "Old");
            for (String space : Arrays.asList("Eden", "Survivor", "Old")) {
                if (name.contains(space)) {
                    Readings.put(moment + space, pool.getUsage().getCommitted());
                }
            }
        }
    }
}
