package jvmlab.lab.tenuring;

import java.util.Optional;
import java.util.function.Function;

/** A number that can be read from what a JVM did. It is empty if the log does not show it. */
public record Measure(String name, Unit unit, Function<Trace, Optional<Long>> read) {
    public enum Unit {
        COUNT,
        BYTES,
        /** 1 for yes, 0 for no. */
        YES_NO
    }

    public static Measure whether(String name, Function<Trace, Optional<Boolean>> test) {
        return new Measure(name, Unit.YES_NO, trace -> test.apply(trace).map(yes -> yes ? 1L : 0L));
    }

    static Measure promotion(Workload workload) {
        return new Measure(
                "the young collection that promotes the first cohort",
                Unit.COUNT,
                trace -> trace.promotionOf(workload.firstCohort().bytes()));
    }
}
