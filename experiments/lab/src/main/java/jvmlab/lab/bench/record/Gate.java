package jvmlab.lab.bench.record;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.StoppingRule;

/**
 * A bound on slow-downs.
 *
 * @param bound the highest ratio allowed, such as 1.05
 * @param ratios how many are held against it; its intervals widen with their number
 */
public record Gate(double bound, int ratios) {
    public enum Outcome {
        PASS,
        FAIL,
        /** The interval includes the bound, so the cell may be within it or beyond it. */
        OPEN;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public double level(boolean sequential) {
        return StoppingRule.gateLevel(sequential, Math.max(1, ratios));
    }

    /** Holds a ratio against the bound. Its interval must have been computed at this gate's {@link #level}. */
    public Outcome judge(Interval ratio) {
        if (ratio.low() > bound) {
            return Outcome.FAIL;
        }
        return ratio.high() <= bound ? Outcome.PASS : Outcome.OPEN;
    }

    /** The same for an interval from so many paired rounds. From too few it cannot fail, however far off it is. */
    public Outcome judge(Interval ratio, int rounds) {
        Outcome outcome = judge(ratio);
        return outcome == Outcome.FAIL && rounds < StoppingRule.roundsToFail(Math.max(1, ratios))
                ? Outcome.OPEN
                : outcome;
    }

    /** Holds one side of a comparison against the bound. It must have a ratio. */
    public Outcome judge(ComparisonRecord comparison, int side) {
        Interval ratio = comparison.ratio(side, level(comparison.sequential())).orElseThrow();
        return comparison.pairing() == null ? judge(ratio) : judge(ratio, comparison.pairs(side));
    }

    /** Whether a side is beyond the bound, and only lacks the rounds that it takes to fail. */
    public boolean awaitsConfirmation(ComparisonRecord comparison, int side) {
        return comparison
                .ratio(side, level(comparison.sequential()))
                .filter(ratio -> judge(ratio) != judge(ratio, comparison.pairs(side)))
                .isPresent();
    }
}
