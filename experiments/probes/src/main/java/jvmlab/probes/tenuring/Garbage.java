package jvmlab.probes.tenuring;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/** Brings about collections as an application does, by allocating, and leaves nothing alive. */
public final class Garbage {
    private static final int LONGS = 1024;

    // An array, because a list's iterator could be alive during a collection.
    private static final GarbageCollectorMXBean[] COLLECTORS =
            ManagementFactory.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);

    @SuppressWarnings("unused") // Volatile and written, so that no compiler can remove the allocation.
    private static volatile @Nullable Object sink;

    private Garbage() {}

    /** Allocates until this many more collections have run. */
    public static void collect(int times) {
        long end = collections() + times;
        while (collections() < end) {
            allocate();
        }
    }

    static void allocate() {
        sink = new long[LONGS];
        sink = null;
    }

    public static long collections() {
        long sum = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            sum += collector.getCollectionCount();
        }
        return sum;
    }
}
