package jvmlab.lab.gclog.analysis;

import jvmlab.lab.gclog.AgeTable;
import jvmlab.lab.gclog.GcEvent;
import jvmlab.lab.gclog.LoggedCollector;
import jvmlab.lab.gclog.Space;
import jvmlab.lab.gclog.Threshold;
import org.jspecify.annotations.Nullable;

/** Tells whether a young collection filled the survivor space, which no collector logs. */
final class SurvivorSpace {
    private static final String TARGET_FLAG = "-XX:TargetSurvivorRatio=";
    private static final int DEFAULT_TARGET = 50;
    private static final double FULL = 0.98;
    /** G1 counts a region once it is begun, and its copy buffers leave gaps in a full one. */
    private static final double FULL_REGIONS = 0.85;

    private SurvivorSpace() {}

    static boolean full(GcEvent event) {
        Space survivor = event.spaces().survivor() != null
                ? event.spaces().survivor()
                : event.spaces().young();
        Long logged = event.spaces().survivor() == null
                ? null
                : event.spaces().survivor().capacityAfter();
        Long capacity = logged != null ? logged : fromDesired(event);
        if (survivor == null || capacity == null || survivor.after() == 0) {
            return false;
        }
        double used = (double) survivor.after() / (double) capacity;
        if (logged == null && used > 1 / FULL) {
            // The JVM had another TargetSurvivorRatio than the one assumed.
            return false;
        }
        AgeTable ages = event.tenuring().ages();
        boolean lastRegionUsed = event.run().collector() != LoggedCollector.G1
                || ages == null
                || (double) ages.total() >= FULL_REGIONS * (double) survivor.after();
        return used >= FULL && lastRegionUsed;
    }

    private static @Nullable Long fromDesired(GcEvent event) {
        LoggedCollector collector = event.run().collector();
        Threshold threshold = collector == LoggedCollector.G1
                ? event.tenuring().applied()
                : event.tenuring().next();
        if (!collector.followsRule() || threshold == null || threshold.desiredBytes() == null) {
            return null;
        }
        long target = DEFAULT_TARGET;
        for (String flag : event.run().flags()) {
            if (flag.startsWith(TARGET_FLAG)) {
                target = Long.parseLong(flag.substring(TARGET_FLAG.length()));
            }
        }
        return target == 0 ? null : threshold.desiredBytes() * 100 / target;
    }
}
