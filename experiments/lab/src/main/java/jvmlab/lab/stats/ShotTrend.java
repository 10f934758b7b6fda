package jvmlab.lab.stats;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.KendallsCorrelation;

/** Notices single shots that were still getting faster, or slower, when the benchmark's own count of them ended. */
public final class ShotTrend {
    private static final double CHANGE = Math.log(1.1);

    /** Kendall's tau, over the shots' means across the forks. */
    private static final double IN_ORDER = 0.7;

    private ShotTrend() {}

    /** From the costs of the measured shots of each fork. Every fork must show the trend. */
    public static Optional<WarmUpSignal> of(List<double[]> forks) {
        int shots = forks.stream().mapToInt(fork -> fork.length).min().orElse(0);
        if (shots < 2 || forks.size() < StoppingRule.MIN_FORKS) {
            return Optional.empty();
        }
        double[] means = IntStream.range(0, shots)
                .mapToDouble(shot ->
                        forks.stream().mapToDouble(fork -> Math.log(fork[shot])).sum())
                .toArray();
        double tau = new KendallsCorrelation()
                .correlation(IntStream.range(0, shots).asDoubleStream().toArray(), means);
        boolean inEveryFork = forks.stream()
                .mapToDouble(fork -> Math.log(
                        SteadyState.median(fork, shots - shots / 2, shots) / SteadyState.median(fork, 0, shots / 2)))
                .allMatch(change -> change * Math.signum(tau) > CHANGE);
        return Math.abs(tau) > IN_ORDER && inEveryFork
                ? Optional.of(tau < 0 ? WarmUpSignal.FALLING_COST : WarmUpSignal.RISING_COST)
                : Optional.empty();
    }
}
