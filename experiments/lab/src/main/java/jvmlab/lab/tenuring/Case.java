package jvmlab.lab.tenuring;

/** One JVM to start, what to read from its log, and what that should be. */
public record Case(String name, Heap heap, Workload workload, Measure measure, Prediction prediction) {

    /** Asks which young collection promotes the workload's first cohort. */
    public static Case promotion(String name, Heap heap, Workload workload) {
        Prediction prediction = heap.adaptive()
                ? Prediction.none("With adaptive sizing, which is its default, Parallel starts at a threshold of 7 "
                        + "and moves it by the measured cost of young and full collections. No flag predicts that.")
                : Forecast.of(heap, workload).promotion();
        return new Case(name, heap, workload, Measure.promotion(workload), prediction);
    }

    /** The same case, with a note on why this collector differs from the experiment's rule. */
    public Case because(String why) {
        return new Case(name, heap, workload, measure, prediction.because(why));
    }
}
