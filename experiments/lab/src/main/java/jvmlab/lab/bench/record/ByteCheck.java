package jvmlab.lab.bench.record;

import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.StoppingRule;

/**
 * Holds a rise in B/op against a limit. docs/gate.md has the rule.
 *
 * @param ratios how many the whole run holds against it
 */
public record ByteCheck(ByteEvidence bytes, ByteLimit limit, int ratios) implements Gate.Check {
    /** The harness leaves a fraction of a byte in a figure, which must not fail a side that allocates nothing. */
    private static final double FRACTION = 0.5;

    @Override
    public Gate.Outcome outcome() {
        if (isBeyond() && !awaitsConfirmation()) {
            return Gate.Outcome.FAIL;
        }
        Interval rise = bytes.rise(StoppingRule.level(true));
        if (!bytes.steady() || rise.low() > allowed() || rise.high() > allowed() + Gate.LARGE * bytes.baselineMean()) {
            return Gate.Outcome.UNKNOWN;
        }
        return rise.high() <= allowed() ? Gate.Outcome.PASS : Gate.Outcome.OPEN;
    }

    private double allowed() {
        return limit.share() * bytes.baselineMean() + limit.bytes() + FRACTION;
    }

    private boolean isBeyond() {
        return bytes.steady()
                && bytes.rise(StoppingRule.gateLevel(true, ratios)).low() > allowed();
    }

    /**
     * Where the JIT compiler removes an object in some forks only, a few forks of equal builds can all agree on a rise.
     * That takes two accidents in each round, so half the rounds that time needs are enough.
     */
    @Override
    public boolean awaitsConfirmation() {
        int forks = Math.min(bytes.side().size(), bytes.baseline().size());
        return bytes.extensible() && 2 * forks < StoppingRule.roundsToFail(ratios) && isBeyond();
    }

    /** A limit of a few bytes on a large figure that varies could stay open for ever, so only a real doubt counts. */
    @Override
    public boolean isOpen() {
        Gate.Outcome outcome = outcome();
        return bytes.steady()
                && (outcome == Gate.Outcome.UNKNOWN
                        || (outcome == Gate.Outcome.OPEN
                                && bytes.rise(StoppingRule.ALPHA).estimate() > allowed()));
    }
}
