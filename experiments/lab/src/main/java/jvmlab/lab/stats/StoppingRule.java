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
     * The level of a reported interval where the count of rounds was not fixed. It can be near {@link #ALPHA}, because
     * what ends a comparison is that the interval is narrow, not where it lies. StoppingRuleTest calibrates it.
     */
    private static final double SEQUENTIAL = 0.02;

    /** Where the interval lies may end a comparison only if it would lie there at this level too. */
    private static final double BEYOND_DOUBT = 0.002;

    /** A very wide interval must not take the whole budget: beyond this many tolerances, all count as equally wide. */
    private static final double MOST_URGENT = 4;

    private StoppingRule() {}

    /** The chance that one interval misses. It is lower where the count of rounds depended on their results. */
    public static double level(boolean sequential) {
        return sequential ? SEQUENTIAL : ALPHA;
    }

    /** The same for results that were not measured in pairs, and may have stopped at their first verdict. */
    public static double unpairedLevel(boolean sequential) {
        return sequential ? ALPHA / ANY_LOOK : ALPHA;
    }

    /**
     * The level at which a gate rules out a large slow-down. It needs no allowance for the number of ratios, since a run
     * passes only if all of them do. GateTest calibrates it for a rule that goes on until it can tell.
     */
    public static double rulingOutLevel(boolean sequential) {
        return sequential ? SEQUENTIAL / 4 : ALPHA / 2;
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

    /** Whether a ratio needs more rounds: it is not yet known to within the tolerance, or it is not {@link #isClear}. */
    public static boolean isOpen(Interval ratio, int rounds, double tolerance) {
        return isWide(ratio, rounds, tolerance) || (rounds < MAX_ROUNDS && !isClear(ratio, rounds, tolerance));
    }

    /** Whether the verdict that a ratio is heading for is beyond doubt, or it is so narrow that it has one anywhere. */
    public static boolean isClear(Interval ratio, int rounds, double tolerance) {
        double stricter = Sample.quantile(rounds - 1.0, BEYOND_DOUBT) / Sample.quantile(rounds - 1.0, SEQUENTIAL);
        double difference = Math.abs(Math.log(ratio.estimate()));
        // `same` says that the ratio is inside the tolerance. `faster` and `slower` say only that it is not 1.
        double room = difference > Math.log(tolerance) ? difference : Math.log(tolerance) - difference;
        return stricter * ratio.radius() < room || ratio.radius() <= Math.log(tolerance) / 2;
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
        return Sample.quantile(rounds - 1.0, level(true)) / Math.sqrt(rounds);
    }
}
