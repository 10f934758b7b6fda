package jvmlab.lab.gclog;

import jvmlab.lab.gclog.GcEvent.Kind;
import org.jspecify.annotations.Nullable;

/** Works out allocation and promotion from the sizes of an unbroken series of collections. */
final class FlowMeter {
    /** A difference of two sizes that were each rounded down to KB, and then subtracted again. */
    private static final long ROUNDING = 2048;

    /** False after a gap, where nothing can be said of the time before the first collection. */
    private boolean fromStart;

    private @Nullable Space lastYoung;
    private @Nullable Long directBase;
    private @Nullable Long heapAfter;
    /** Promotion that came out negative by rounding. It is set against what follows, or the errors would add up. */
    private long overcounted;

    FlowMeter(boolean fromStart) {
        this.fromStart = fromStart;
    }

    Flow measure(Draft draft, Spaces spaces, Tenuring tenuring, JvmRun run) {
        if (run.collector().concurrent()) {
            return Flow.UNKNOWN;
        }
        Space young = spaces.young();
        if (young == null) {
            return withoutGenerations(draft, spaces.heap());
        }
        Long eden = eden(young, spaces.eden());
        Long direct = direct(draft, spaces, run);
        Long promoted = promoted(draft, spaces.old(), tenuring, run);
        lastYoung = young;
        fromStart = false;
        return new Flow(
                eden,
                direct,
                eden == null ? null : eden + (direct == null ? 0 : direct),
                promoted,
                promoted != null && run.collector() != LoggedCollector.G1);
    }

    private @Nullable Long eden(Space young, @Nullable Space eden) {
        if (lastYoung != null) {
            return Math.max(0, young.before() - lastYoung.after());
        }
        if (!fromStart) {
            return null;
        }
        return eden != null ? eden.before() : young.before();
    }

    private @Nullable Long direct(Draft draft, Spaces spaces, JvmRun run) {
        Space space = draft.inRegions ? spaces.humongous() : spaces.old();
        Long base = directBase;
        directBase = space == null ? null : space.after();
        if (space == null || base == null) {
            return null;
        }
        long growth = space.before() - base;
        // Nothing under half a region is humongous, but an object just above can be rounded to it.
        long least = run.collector() == LoggedCollector.G1 && !draft.unified
                ? Math.max(region(run) / 2 - draft.resolution * 2, draft.resolution * 2)
                : draft.unified ? 0 : ROUNDING;
        return growth > least ? growth : 0;
    }

    private @Nullable Long promoted(Draft draft, @Nullable Space old, Tenuring tenuring, JvmRun run) {
        if (draft.kind != Kind.YOUNG || old == null) {
            return null;
        }
        long noise = draft.unified
                ? 0
                : run.collector() == LoggedCollector.G1 ? region(run) + draft.resolution * 2 : ROUNDING;
        if (old.growth() < -noise) {
            // The pause also freed old or humongous regions, which hides what it promoted.
            return null;
        }
        if (old.growth() <= noise && noneOldEnough(tenuring)) {
            return 0L;
        }
        long promoted = old.growth() - overcounted;
        overcounted = Math.min(noise, Math.max(0, -promoted));
        return Math.max(0, promoted);
    }

    private static boolean noneOldEnough(Tenuring tenuring) {
        Threshold applied = tenuring.applied();
        AgeTable found = tenuring.agesBefore();
        return applied != null && applied.age() > 0 && found != null && found.bytesFrom(applied.age()) == 0;
    }

    private static long region(JvmRun run) {
        return run.regionBytes() == null ? 0 : run.regionBytes();
    }

    private Flow withoutGenerations(Draft draft, @Nullable Space heap) {
        if (heap == null) {
            return Flow.UNKNOWN;
        }
        if (lastYoung != null) {
            // The next collection with generations accounts for this time. G1's cleanup frees old regions meanwhile.
            if (directBase != null && !draft.unified && draft.kind == Kind.CYCLE_PAUSE) {
                directBase += heap.growth();
            }
            return Flow.UNKNOWN;
        }
        Long allocated = null;
        if (heapAfter != null) {
            allocated = Math.max(0, heap.before() - heapAfter);
        } else if (fromStart && isFirstOfJvm(draft)) {
            allocated = heap.before();
        }
        heapAfter = heap.after();
        return new Flow(null, null, allocated, null, false);
    }

    private static boolean isFirstOfJvm(Draft draft) {
        return draft.id != null && draft.id == 0;
    }
}
