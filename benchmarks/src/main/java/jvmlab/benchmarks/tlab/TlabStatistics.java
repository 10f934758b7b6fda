package jvmlab.benchmarks.tlab;

import com.sun.management.GcInfo;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import jvmlab.benchmarks.Checks;
import org.jspecify.annotations.Nullable;

/**
 * How much was allocated between the last two young collections, and how much of that outside TLABs.
 *
 * <p>At each collection HotSpot publishes how many TLABs it handed out, how many words of them were wasted, and how
 * many objects went past a TLAB. That accounts for everything only where all objects go to one contiguous eden: on
 * Serial and Parallel. G1's humongous objects, for one, are in none of these counts.
 */
final class TlabStatistics {
    private static final String TLAB = "sun.gc.tlab.";

    /** JDK 17 replaced the last two with the one before them. */
    private static final String[] WASTE = {"gcWaste", "refillWaste", "slowWaste", "fastWaste"};

    private static final int WORD = Integer.getInteger("sun.arch.data.model", 64) / Byte.SIZE;

    static final class Sample {
        final long allocatedBytes;
        final long outsideBytes;

        Sample(long allocatedBytes, long outsideBytes) {
            this.allocatedBytes = allocatedBytes;
            this.outsideBytes = outsideBytes;
        }
    }

    private final com.sun.management.GarbageCollectorMXBean young;
    private final String eden;
    private final PerfCounters counters;
    private long sampledCollection;

    private TlabStatistics(GarbageCollectorMXBean young, PerfCounters counters) {
        this.young = (com.sun.management.GarbageCollectorMXBean) young;
        this.eden = young.getName().equals("Copy") ? "Eden Space" : "PS Eden Space";
        this.counters = counters;
    }

    /** Null where the statistics are not published, or do not tell. */
    static @Nullable TlabStatistics ofThisJvm() throws IOException {
        // Objects above this size skip eden.
        if (!Checks.flag("PretenureSizeThreshold").equals("0")) {
            return null;
        }
        for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
            if (collector.getName().matches("Copy|PS Scavenge")) {
                PerfCounters counters = PerfCounters.ofThisJvm();
                return counters == null ? null : new TlabStatistics(collector, counters);
            }
        }
        return null;
    }

    /**
     * Null if there was no collection since the last sample, or one came while the figures were read.
     *
     * @param objectBytes the size of every object, since the JVM counts objects outside TLABs and not their bytes
     */
    @Nullable
    Sample sample(long objectBytes) {
        GcInfo last = young.getLastGcInfo();
        if (last == null || last.getId() == sampledCollection) {
            return null;
        }
        sampledCollection = last.getId();
        long allocated =
                Objects.requireNonNull(last.getMemoryUsageBeforeGc().get(eden)).getUsed();
        for (String waste : WASTE) {
            allocated -= counters.get(TLAB + waste) * WORD;
        }
        long outside = counters.get(TLAB + "fills") == 0 ? allocated : counters.get(TLAB + "slowAlloc") * objectBytes;
        // Taken from the file, so that this also rejects one that another process with this id left behind.
        boolean sameCollection = counters.get("sun.gc.collector.0.invocations") == sampledCollection;
        return sameCollection ? new Sample(allocated, outside) : null;
    }
}
