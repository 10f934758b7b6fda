package jvmlab.lab.stats;

/** When to stop adding rounds, and how wide an interval must be to stay valid under that. See docs/method.md. */
public final class StoppingRule {
    /** The fewest that give an interval. */
    public static final int MIN_FORKS = 3;

    /** With fewer rounds than this, forks that fall into two groups too often all agree by chance. */
    private static final int MIN_ROUNDS_TO_STOP = 5;

    public static final int MAX_ROUNDS = 100;

    /** The chance that a reported interval misses the truth. */
    public static final double ALPHA = 0.05;

    /**
     * Pocock's method: every look at the data uses the same, lower level. This divisor allows for a rule that stops at
     * the first verdict. It serves gates, and results whose sides were not measured in pairs.
     */
    private static final double ANY_LOOK = 14;

    /**
     * {@link #isOpen} goes on until an interval is narrow, whatever it says, so chance has few early looks at which to
     * end a comparison. The divisor starts here, and grows with the rounds up to {@link #ANY_LOOK}. StoppingRuleTest has
     * the simulations that it was calibrated on.
     */
    private static final double FIRST_LOOKS = 3;

    private static final double LOOKS_A_ROUND = 0.7;

    /** A very wide interval must not take the whole budget: beyond this many tolerances, all count as equally wide. */
    private static final double MOST_URGENT = 4;

    private StoppingRule() {}

    /** The chance that one interval misses. It is lower where the count of rounds depended on their results. */
    public static double level(boolean sequential, int rounds) {
        return sequential ? ALPHA / Math.min(ANY_LOOK, Math.max(FIRST_LOOKS, LOOKS_A_ROUND * rounds)) : ALPHA;
    }

    /** The same for results that were not measured in pairs, and may have stopped at their first verdict. */
    public static double unpairedLevel(boolean sequential) {
        return sequential ? ALPHA / ANY_LOOK : ALPHA;
    }

    /** The level at which a gate over {@code ratios} fails by chance in at most {@link #ALPHA} of runs. */
    public static double gateLevel(boolean sequential, int ratios) {
        return unpairedLevel(sequential) / ratios;
    }

    /**
     * The rounds that a gate needs before it may fail. Far in its tail the t distribution is too hopeful about noise
     * that is not normal. But whatever the noise, one of two equal sides loses this many rounds in a row rarely enough.
     */
    public static int roundsToFail(int ratios) {
        return (int) Math.ceil(Math.log(ratios / ALPHA) / Math.log(2));
    }

    /**
     * Whether a ratio needs more rounds: it is not yet known to within the tolerance, or its interval lies across the
     * tolerance's edge. A narrow one may do that, because it has a verdict wherever it lies.
     */
    public static boolean isOpen(Interval ratio, int rounds, double tolerance) {
        boolean clear = RatioVerdict.of(ratio, tolerance) == RatioVerdict.SAME
                || ratio.low() > tolerance
                || ratio.high() < 1 / tolerance
                || ratio.radius() <= Math.log(tolerance) / 2;
        return isWide(ratio, rounds, tolerance) || (rounds < MAX_ROUNDS && !clear);
    }

    /** Whether a value needs more rounds to be known to within the tolerance. */
    public static boolean isWide(Interval value, int rounds, double tolerance) {
        return rounds < MAX_ROUNDS && (rounds < MIN_ROUNDS_TO_STOP || value.radius() > Math.log(tolerance));
    }

    /** What one more round is worth: the share by which it narrows an interval, weighted by how wide that is. */
    public static double gain(Interval value, int rounds, double tolerance) {
        double narrowing = Math.log(width(rounds) / width(rounds + 1));
        return narrowing * Math.max(1, Math.min(MOST_URGENT, value.radius() / Math.log(tolerance)));
    }

    private static double width(int rounds) {
        return Sample.quantile(rounds - 1.0, level(true, rounds)) / Math.sqrt(rounds);
    }
}
