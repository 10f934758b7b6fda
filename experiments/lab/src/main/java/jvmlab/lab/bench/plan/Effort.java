package jvmlab.lab.bench.plan;

import java.time.Duration;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/**
 * How long to measure. Null leaves a choice to jvmlab.
 *
 * @param forks a fixed count for every cell, instead of the stopping rule
 * @param budget for the whole run
 * @param scout how long the first fork of each cell looks for a late change
 * @param timeout for one iteration, with its set-up
 * @param iteration a fixed length for every iteration
 * @param oneAtATime whether the forks of a round run one after the other, instead of by turns
 * @param tolerance the highest ratio that counts as the same, such as 1.05
 * @param gate the limits that each side must keep; its count of ratios is not known yet
 */
public record Effort(
        @Nullable Integer forks,
        @Nullable Duration budget,
        @Nullable Duration scout,
        @Nullable Duration timeout,
        @Nullable Duration iteration,
        boolean oneAtATime,
        double tolerance,
        @Nullable Gate gate) {

    /** Whether it only shows that the benchmarks run, with too few forks for a verdict. */
    public boolean smoke() {
        return forks != null && forks < StoppingRule.MIN_FORKS;
    }

    /** Whether the run is there for an answer about time. */
    public boolean needsTimes() {
        return !smoke() && (gate == null || gate.bound() != null);
    }
}
