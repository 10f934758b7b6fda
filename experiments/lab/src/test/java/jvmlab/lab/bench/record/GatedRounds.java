package jvmlab.lab.bench.record;

import java.util.Arrays;
import java.util.List;
import jvmlab.lab.stats.RatioVerdict;
import jvmlab.lab.stats.StoppingRule;

/** Plays the rounds of one gated comparison from given ratios, as a run with the default budget does. */
public final class GatedRounds {

    private GatedRounds() {}

    /** The ratio in each round of a stored comparison of two sides. */
    public static List<Double> of(ComparisonRecord record) {
        return record.ratios(1).rounds();
    }

    public static TimeCheck after(int rounds, double[] ratios, Gate gate) {
        return gate.time(RatioEvidence.paired(Arrays.copyOf(ratios, rounds), true, Drift.NONE, Drift.NONE))
                .orElseThrow();
    }

    /** {@code budget} is the count of rounds that the budget pays for while the gate can tell. */
    public static Gate.Outcome outcome(Gate gate, double[] ratios, int budget) {
        for (int rounds = StoppingRule.MIN_FORKS; ; rounds++) {
            TimeCheck check = after(rounds, ratios, gate);
            boolean goesOn = check.awaitsConfirmation()
                    || (check.isOpen() && check.outcome() == Gate.Outcome.UNKNOWN)
                    || (rounds < budget
                            && (check.isOpen()
                                    || StoppingRule.isOpen(
                                            check.ratio().shown(), rounds, RatioVerdict.USUAL_TOLERANCE)));
            if (!goesOn || rounds == ratios.length) {
                return check.outcome();
            }
        }
    }
}
