package jvmlab.lab.stats;

import java.util.Arrays;
import java.util.OptionalDouble;

/** Notices forks that fall into two groups, as when the JIT compiler can end up in either of two states. */
public final class TwoGroups {
    private static final double GAP = Math.log(1.2);

    /** A single fork apart from the rest is more often a disturbance, so it has to be further off. */
    private static final double GAP_OF_ONE = Math.log(1.7);

    /** The gap must be this many times the width of either group. */
    private static final double SEPARATION = 2;

    private TwoGroups() {}

    /** How many times the lowest of the upper group is the highest of the lower one, if there are two groups. */
    public static OptionalDouble gap(double[] forks) {
        double[] logs = Arrays.stream(forks).map(Math::log).sorted().toArray();
        int last = logs.length - 1;
        for (int upper = 1; upper <= last && logs.length >= StoppingRule.MIN_FORKS; upper++) {
            double gap = logs[upper] - logs[upper - 1];
            double width = Math.max(logs[upper - 1] - logs[0], logs[last] - logs[upper]);
            if (gap > (upper == 1 || upper == last ? GAP_OF_ONE : GAP) && gap > SEPARATION * width) {
                return OptionalDouble.of(Math.exp(gap));
            }
        }
        return OptionalDouble.empty();
    }
}
