package jvmlab.lab.tenuring;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import jvmlab.lab.gclog.AgeTable;
import jvmlab.lab.gclog.ThresholdRule;
import jvmlab.lab.jvm.Collector;
import org.jspecify.annotations.Nullable;

/** Plays a workload through on paper, by the flags and the rules alone, up to its first full collection. */
public final class Forecast {
    /**
     * One young collection.
     *
     * @param threshold the one in force during it
     * @param survivorBytes what it leaves in the survivor space
     */
    public record Step(int threshold, long survivorBytes, long promotedBytes) {}

    private static final class Cohort {
        final long objectBytes;
        long youngBytes;
        int age;

        Cohort(long objectBytes, long youngBytes) {
            this.objectBytes = objectBytes;
            this.youngBytes = youngBytes;
        }
    }

    private final Heap heap;
    private final Deque<Cohort> alive = new ArrayDeque<>();
    private final List<Step> steps = new ArrayList<>();
    private int threshold;
    private long oldBytes;
    private @Nullable Integer firstCohortPromotedBy;

    private Forecast(Heap heap) {
        this.heap = heap;
        this.threshold = heap.maxThreshold();
    }

    public static Forecast of(Heap heap, Workload workload) {
        var forecast = new Forecast(heap);
        for (Workload.Step step : workload.steps()) {
            if (step instanceof Workload.Keep cohort) {
                forecast.allocate(cohort);
            } else if (step instanceof Workload.Collect collect) {
                for (int i = 0; i < collect.times() && !forecast.fillsOld(); i++) {
                    forecast.collect();
                }
            } else if (step instanceof Workload.Drop) {
                forecast.alive.removeLast();
            } else {
                break;
            }
        }
        return forecast;
    }

    private void allocate(Workload.Keep cohort) {
        long young = heap.bornOld(cohort.objectBytes()) ? 0 : cohort.bytes();
        oldBytes += cohort.bytes() - young;
        alive.addLast(new Cohort(cohort.objectBytes(), young));
    }

    private void collect() {
        long[] ages = new long[AgeTable.MAX_AGE];
        long survivors = 0;
        long promoted = 0;
        for (Cohort cohort : alive) {
            long room = (heap.survivorBytes() - survivors) / cohort.objectBytes * cohort.objectBytes;
            long staying = cohort.age >= threshold ? 0 : Math.min(cohort.youngBytes, room);
            promoted += cohort.youngBytes - staying;
            survivors += staying;
            cohort.youngBytes = staying;
            cohort.age = Math.min(cohort.age + 1, AgeTable.MAX_AGE);
            ages[cohort.age - 1] += staying;
        }
        oldBytes += promoted;
        if (fillsOld()) {
            return;
        }
        steps.add(new Step(threshold, survivors, promoted));
        if (firstCohortPromotedBy == null && !alive.isEmpty() && alive.getFirst().youngBytes == 0) {
            firstCohortPromotedBy = steps.size();
        }
        if (heap.collector() != Collector.PARALLEL) {
            threshold = ThresholdRule.threshold(AgeTable.of(ages), heap.desiredBytes(), heap.maxThreshold());
        }
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }

    /** Whether more is promoted than the old generation holds. */
    public boolean fillsOld() {
        return oldBytes > heap.oldBytes();
    }

    /** The young collection, from 1, that promotes the first cohort. */
    public Prediction promotion() {
        if (firstCohortPromotedBy == null) {
            throw new IllegalStateException("The workload ends before its first cohort is promoted");
        }
        return Prediction.of(firstCohortPromotedBy).along(this);
    }
}
