package jvmlab.lab.stats;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/** Notices single shots that were still getting faster, or slower, when the benchmark's own count of them ended. */
public final class ShotTrend {
    private static final double CHANGE = Math.log(1.1);

    private ShotTrend() {}

    /** From the costs of the measured shots of each fork. Every fork must show the trend. */
    public static Optional<WarmUpSignal> of(List<double[]> forks) {
        int shots = forks.stream().mapToInt(fork -> fork.length).min().orElse(0);
        if (shots < 2 || forks.size() < StoppingRule.MIN_FORKS) {
            return Optional.empty();
        }
        double[] overForks = IntStream.range(0, shots)
                .mapToDouble(shot ->
                        forks.stream().mapToDouble(fork -> Math.log(fork[shot])).sum())
                .toArray();
        double tau = SteadyState.order(overForks);
        boolean inEveryFork = forks.stream()
                .mapToDouble(fork -> Math.log(StatUtils.percentile(fork, shots - shots / 2, shots / 2, 50)
                        / StatUtils.percentile(fork, 0, shots / 2, 50)))
                .allMatch(change -> change * Math.signum(tau) > CHANGE);
        return Math.abs(tau) > SteadyState.IN_ORDER && inEveryFork
                ? Optional.of(tau < 0 ? WarmUpSignal.FALLING_COST : WarmUpSignal.RISING_COST)
                : Optional.empty();
    }
}
