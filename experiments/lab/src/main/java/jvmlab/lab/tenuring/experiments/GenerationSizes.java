package jvmlab.lab.tenuring.experiments;

import java.util.List;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.tenuring.Case;
import jvmlab.lab.tenuring.Experiment;
import jvmlab.lab.tenuring.Forecast;
import jvmlab.lab.tenuring.Heap;
import jvmlab.lab.tenuring.Measure;
import jvmlab.lab.tenuring.Pause;
import jvmlab.lab.tenuring.Prediction;
import jvmlab.lab.tenuring.Workload;
import jvmlab.lab.tenuring.Workloads;

/** How large are the spaces? Each is measured by filling it. */
final class GenerationSizes implements Experiment {
    private static final int TIME_TO_ADAPT = 10;

    @Override
    public String name() {
        return "generation-sizes";
    }

    @Override
    public int position() {
        return 50;
    }

    @Override
    public String rule() {
        return "The young generation is the heap over NewRatio + 1, a survivor space is the young generation over "
                + "SurvivorRatio + 2, and eden is what two survivor spaces leave. Unless a case says otherwise, the "
                + "heap has 64 MB, the young generation 24 MB, and SurvivorRatio is 4.";
    }

    @Override
    public List<Case> cases(Heap heap) {
        Heap byRatio = heap.without("NewSize").with("-XX:SurvivorRatio=6");
        Case unset =
                survivor("-Xmn40m, SurvivorRatio not set", heap.with("-Xmn40m").without("SurvivorRatio"));
        List<Case> cases = List.of(
                eden("NewRatio=1, SurvivorRatio=6", byRatio.with("-XX:NewRatio=1"), 1),
                eden("NewRatio=3, SurvivorRatio=6", byRatio.with("-XX:NewRatio=3"), 1),
                survivor("SurvivorRatio=2", heap.with("-XX:SurvivorRatio=2")),
                survivor("SurvivorRatio=10", heap.with("-XX:SurvivorRatio=10")),
                heap.collector() == Collector.PARALLEL
                        ? unset.because("Unless SurvivorRatio is set, Parallel starts at 6:1:1, not 8:1:1.")
                        : unset,
                eden("UseAdaptiveSizePolicy off", heap, TIME_TO_ADAPT),
                eden("UseAdaptiveSizePolicy on", heap.with("-XX:+UseAdaptiveSizePolicy"), TIME_TO_ADAPT));
        return heap.collector() != Collector.G1
                ? cases
                : cases.stream()
                        .map(one -> one.because("G1 has no fixed spaces. Survivors may take the young regions over "
                                + "SurvivorRatio, rounded up, and eden gets all that they do not use."))
                        .toList();
    }

    private static Case eden(String name, Heap heap, int collection) {
        Workload garbage = Workload.start().collect(collection);
        Prediction prediction = heap.adaptive()
                ? Prediction.none("Only Parallel heeds UseAdaptiveSizePolicy. It resizes the spaces by what survived "
                        + "and by measured pause times, so no flag predicts their sizes.")
                // A collection starts when the next TLAB does not fit, a little before eden is full.
                : Prediction.of(heap.edenBytes()).within(heap.edenBytes() / 100);
        var measure = new Measure(
                "the bytes in eden at collection " + collection,
                Measure.Unit.BYTES,
                trace -> trace.young(collection).map(Pause::edenBytes));
        return new Case(name, heap, garbage, measure, prediction);
    }

    private static Case survivor(String name, Heap heap) {
        Workload tooMuch = Workloads.filling(heap, 125);
        var measure = new Measure(
                "the bytes in a full survivor space",
                Measure.Unit.BYTES,
                trace -> trace.young(1).map(Pause::survivorBytes));
        Prediction prediction =
                Prediction.of(heap.survivorBytes()).within(heap.slackBytes()).along(Forecast.of(heap, tooMuch));
        return new Case(name, heap, tooMuch, measure, prediction);
    }
}
