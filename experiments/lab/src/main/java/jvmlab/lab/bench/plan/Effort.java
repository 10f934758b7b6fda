package jvmlab.lab.bench.plan;

import java.time.Duration;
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
 * @param failAbove the gate's bound on a ratio, such as 1.05
 */
public record Effort(
        @Nullable Integer forks,
        @Nullable Duration budget,
        @Nullable Duration scout,
        @Nullable Duration timeout,
        @Nullable Duration iteration,
        boolean oneAtATime,
        double tolerance,
        @Nullable Double failAbove) {}
