package jvmlab.lab.tenuring.experiments;

import static jvmlab.lab.tenuring.Heap.MB;

import java.util.List;
import java.util.Optional;
import jvmlab.lab.tenuring.Case;
import jvmlab.lab.tenuring.Experiment;
import jvmlab.lab.tenuring.Forecast;
import jvmlab.lab.tenuring.Heap;
import jvmlab.lab.tenuring.Measure;
import jvmlab.lab.tenuring.Prediction;
import jvmlab.lab.tenuring.Workload;
import jvmlab.lab.tenuring.Workloads;

/** What happens when the old generation cannot take another promotion? */
final class OldFull implements Experiment {
    /** The work of a full collection goes by the number of live objects. */
    private static final long SMALL_OBJECT = 48;

    @Override
    public String name() {
        return "old-full";
    }

    @Override
    public int position() {
        return 60;
    }

    @Override
    public String rule() {
        return "Dead objects stay in the old generation, 40 MB here, until it has no room for the next promotion. Then "
                + "a full collection runs, and OutOfMemoryError follows if that frees too little.";
    }

    @Override
    public boolean timed() {
        return true;
    }

    @Override
    public List<Case> cases(Heap pinned) {
        // The first touch of a page is slow, and would fall into the young pause that promotes into it.
        Heap heap = pinned.with("-XX:MaxTenuringThreshold=0", "-XX:+AlwaysPreTouch");
        // All cohorts are equal: the collectors expect a promotion of the average so far, padded by its deviation.
        Workload longLived = Workload.start()
                .keep(6 * MB / SMALL_OBJECT, SMALL_OBJECT)
                .collect(1)
                .times(2);
        return List.of(
                promoting("30 MB promoted, then dead", heap, Workloads.churn(5)),
                promoting("42 MB promoted, then dead", heap, Workloads.churn(7)),
                promoting("42 MB promoted, 12 MB stay alive", heap, longLived.then(Workloads.churn(5))),
                leak(heap));
    }

    private static Case promoting(String name, Heap heap, Workload workload) {
        Forecast forecast = Forecast.of(heap, workload);
        Prediction prediction = switch (heap.collector()) {
            case G1, PARNEW ->
                Prediction.none("G1 and CMS, the partner of ParNew, start to collect the old generation "
                        + "concurrently before it is full. Whether they finish in time is a race.");
            default -> Prediction.of(forecast.fillsOld()).along(forecast);
        };
        return new Case(
                name,
                heap,
                workload,
                Measure.whether(
                        "whether a full collection runs",
                        trace -> Optional.of(!trace.full().isEmpty())),
                prediction);
    }

    private static Case leak(Heap heap) {
        Workload workload = Workloads.leak(heap);
        return new Case(
                workload.firstCohort().bytes() / MB + " MB kept alive",
                heap,
                workload,
                Measure.whether(
                        "whether a full collection runs and OutOfMemoryError follows",
                        trace ->
                                Optional.of(trace.outOfMemory() && !trace.full().isEmpty())),
                Prediction.of(true));
    }
}
