package jvmlab.lab.stats;

/** An estimate and its confidence interval. */
public record Interval(double estimate, double low, double high) {
    static Interval fromLogs(double mean, double radius) {
        return new Interval(Math.exp(mean), Math.exp(mean - radius), Math.exp(mean + radius));
    }

    /** Half its width on the log scale: 0.05 is about 5% either way. */
    public double radius() {
        return Math.log(high / low) / 2;
    }
}
