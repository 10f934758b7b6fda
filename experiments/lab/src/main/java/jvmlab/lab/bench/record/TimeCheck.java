package jvmlab.lab.bench.record;

import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.StoppingRule;

/**
 * Holds a ratio of times against a bound. docs/gate.md has the rule.
 *
 * @param ratios how many the whole run holds against it
 */
public record TimeCheck(RatioEvidence ratio, double bound, int ratios) implements Gate.Check {
    /** Where the sides were still moving towards each other, it takes this many times the bound to fail. */
    private static final double UNSETTLED_MARGIN = 2;

    @Override
    public Gate.Outcome outcome() {
        if (isBeyond() && !awaitsConfirmation()) {
            return Gate.Outcome.FAIL;
        }
        Interval shown = ratio.shown();
        double highest = ratio.interval()
                .apply(StoppingRule.rulingOutLevel(ratio.sequential()))
                .high();
        if (ratio.mayGrow() || shown.low() > bound || highest >= bound + Gate.LARGE) {
            return Gate.Outcome.UNKNOWN;
        }
        return shown.high() <= bound ? Gate.Outcome.PASS : Gate.Outcome.OPEN;
    }

    /** Rounds that differ widely make a wide interval, but if the side has clearly lost every one, that is enough. */
    private boolean isBeyond() {
        return ratio.interval()
                                .apply(StoppingRule.gateLevel(ratio.sequential(), ratios))
                                .low()
                        > failing()
                || bestRound() > Math.max(failing(), bound + Gate.LARGE);
    }

    private double failing() {
        return ratio.mayShrink() ? UNSETTLED_MARGIN * bound : bound;
    }

    private double bestRound() {
        return ratio.rounds().stream().mapToDouble(round -> round).min().orElse(0);
    }

    /** For a side that fails: the least that its ratio is, going by its interval or by its best round. */
    public double atLeast() {
        return ratio.shown().low() > failing() ? ratio.shown().low() : bestRound();
    }

    @Override
    public boolean awaitsConfirmation() {
        return !ratio.rounds().isEmpty() && ratio.rounds().size() < StoppingRule.roundsToFail(ratios) && isBeyond();
    }

    @Override
    public boolean isOpen() {
        return switch (outcome()) {
            case PASS, FAIL -> false;
            case OPEN -> true;
            // No number of rounds lets a side pass whose ratio may still grow.
            case UNKNOWN ->
                ratio.shown().estimate() > failing()
                        || (!ratio.mayGrow() && ratio.shown().low() <= bound);
        };
    }
}
