package jvmlab.lab.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The rare, long operations of one fork, such as a flush after every thousandth. A short fork would end before the
 * first of them.
 *
 * @param at how many operations the fork had run at each
 * @param lostSeconds in them, beyond what their operations usually cost
 * @param seconds of the whole steady part
 */
public record Stalls(List<Double> at, double lostSeconds, double seconds) {
    /** An iteration has stalled if it both lasted and cost this many times the usual. */
    private static final double TIMES = 2;

    private static final double LEAST_SHARE = 0.03;

    /** One stall alone is more often the machine's, so it has to be longer than this to be waited for. */
    private static final double LEAST_SINGLE_SECONDS = 0.1;

    private static final double WAIT_FOR_SECOND = 2.2;

    /** One iteration, or a few short ones together. */
    public record Stretch(double cost, double operations, double seconds) {}

    public static Stalls in(List<Stretch> fork, int steadyFrom) {
        List<Stretch> steady = fork.subList(steadyFrom, fork.size());
        double usualCost = median(steady.stream().mapToDouble(Stretch::cost).toArray());
        double usualSeconds =
                median(steady.stream().mapToDouble(Stretch::seconds).toArray());
        List<Double> at = new ArrayList<>();
        double lost = 0;
        double operations =
                fork.stream().limit(steadyFrom).mapToDouble(Stretch::operations).sum();
        boolean inStall = false;
        for (Stretch one : steady) {
            operations += one.operations();
            boolean stalled = one.cost() > TIMES * usualCost && one.seconds() > TIMES * usualSeconds;
            lost += stalled ? one.seconds() * (1 - usualCost / one.cost()) : 0;
            if (stalled && !inStall) {
                at.add(operations);
            }
            inStall = stalled;
        }
        return new Stalls(
                at, lost, steady.stream().mapToDouble(Stretch::seconds).sum());
    }

    /** The operations from one stall to the next in these forks of one cell. Empty unless they recur, and matter. */
    public static OptionalDouble period(List<Stalls> forks) {
        double[] gaps = forks.stream()
                .flatMapToDouble(fork ->
                        IntStream.range(1, fork.at.size()).mapToDouble(i -> fork.at.get(i) - fork.at.get(i - 1)))
                .toArray();
        boolean matter = forks.stream().mapToDouble(Stalls::lostSeconds).sum()
                > LEAST_SHARE * forks.stream().mapToDouble(Stalls::seconds).sum();
        return gaps.length > 0 && matter ? OptionalDouble.of(median(gaps)) : OptionalDouble.empty();
    }

    /** Whether a fork that has run so many operations should go on, to see if its one stall comes again. */
    public boolean mayRecur(double operations) {
        return at.size() == 1
                && lostSeconds > Math.max(LEAST_SINGLE_SECONDS, LEAST_SHARE * seconds)
                && operations < WAIT_FOR_SECOND * at.get(0);
    }

    private static double median(double[] values) {
        return StatUtils.percentile(values, 50);
    }
}
