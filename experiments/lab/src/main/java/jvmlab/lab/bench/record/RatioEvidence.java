package jvmlab.lab.bench.record;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;

/**
 * All that is known of the time of one side over its baseline's.
 *
 * @param interval at a given level
 * @param sequential whether the count of forks depended on their results
 * @param rounds the ratio in each round; empty if the sides were not measured in pairs
 */
public record RatioEvidence(
        DoubleFunction<Interval> interval, boolean sequential, List<Double> rounds, Drift side, Drift baseline) {
    public static RatioEvidence paired(double[] rounds, boolean sequential, Drift side, Drift baseline) {
        return new RatioEvidence(
                Sample.of(rounds)::interval,
                sequential,
                Arrays.stream(rounds).boxed().toList(),
                side,
                baseline);
    }

    /** The interval that tables show. */
    public Interval shown() {
        return interval.apply(
                rounds.isEmpty() ? StoppingRule.unpairedLevel(sequential) : StoppingRule.level(sequential));
    }

    /** Whether a longer run might find a higher ratio. Two sides that both still warm up have run equally long. */
    boolean mayGrow() {
        return side.mayRise() || (baseline.mayFall() && !(side == Drift.FASTER && baseline == Drift.FASTER));
    }

    boolean mayShrink() {
        return side.mayFall() || baseline.mayRise();
    }
}
