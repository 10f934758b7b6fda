package jvmlab.lab.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What the forks of one cell say about its cost, on the log scale, where noise is nearer to normal and a ratio is a
 * difference.
 *
 * @param mean of the logs
 * @param variance of that mean, not of one fork
 */
public record Sample(double mean, double variance, double degreesOfFreedom) {
    private static final Map<List<Double>, Double> QUANTILES = new ConcurrentHashMap<>();

    /** From one positive value for each of two or more forks. */
    public static Sample of(double[] values) {
        return asTheyAre(Arrays.stream(values).map(Math::log).toArray());
    }

    /** The geometric mean, with a t interval that misses with probability {@code level}. */
    public Interval interval(double level) {
        return Interval.fromLogs(mean, quantile(degreesOfFreedom, level) * Math.sqrt(variance));
    }

    /** This over the baseline, with Welch's interval. */
    public Interval over(Sample baseline, double level) {
        return Interval.fromLogs(mean - baseline.mean, radius(baseline, level));
    }

    /** Welch's interval for the difference of two means of plain values, which may be 0. A single value counts as exact. */
    public static Interval difference(double[] values, double[] baseline, double level) {
        double difference = StatUtils.mean(values) - StatUtils.mean(baseline);
        double radius = asTheyAre(values).radius(asTheyAre(baseline), level);
        return new Interval(difference, difference - radius, difference + radius);
    }

    private static Sample asTheyAre(double[] values) {
        return new Sample(
                StatUtils.mean(values), StatUtils.variance(values) / values.length, Math.max(1, values.length - 1));
    }

    private double radius(Sample baseline, double level) {
        double sum = variance + baseline.variance;
        if (sum == 0) {
            return 0;
        }
        double freedom = sum
                * sum
                / (variance * variance / degreesOfFreedom
                        + baseline.variance * baseline.variance / baseline.degreesOfFreedom);
        return quantile(freedom, level) * Math.sqrt(sum);
    }

    /** The two-sided critical value of Student's t. */
    public static double quantile(double freedom, double level) {
        // Paired rounds ask for the same few again and again, and each takes a search.
        return freedom == Math.rint(freedom)
                ? QUANTILES.computeIfAbsent(List.of(freedom, level), key -> search(freedom, level))
                : search(freedom, level);
    }

    private static double search(double freedom, double level) {
        // No random generator: seeding the default one costs more than the quantile.
        return new TDistribution(null, freedom, 1e-6).inverseCumulativeProbability(1 - level / 2);
    }
}
