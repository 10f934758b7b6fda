package jvmlab.lab.stats;

import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Separates what an operation allocates from what each iteration allocates anyway: JMH's own objects, and the
 * benchmark's per-iteration fixtures. Iterations are long and short by turns, so the first is the slope of bytes
 * against operations.
 */
public final class BytesPerOp {
    /** Well above what JMH allocates for one thread in one iteration. */
    private static final double HARNESS_BYTES = 4096;

    public record Count(double operations, double bytes) {}

    private BytesPerOp() {}

    /** Empty if the two cannot be told apart. */
    public static OptionalDouble of(List<Count> iterations, int threads) {
        var line = new SimpleRegression();
        iterations.forEach(count -> line.addData(count.operations(), count.bytes()));
        double bytes = iterations.stream().mapToDouble(Count::bytes).sum();
        double mean = bytes / iterations.stream().mapToDouble(Count::operations).sum();
        if (Double.isNaN(line.getSlope())) {
            boolean harnessIsSmall = bytes > 100 * HARNESS_BYTES * threads * iterations.size();
            return harnessIsSmall ? OptionalDouble.of(mean) : OptionalDouble.empty();
        }
        // Where the count of bytes varies by chance, the plain mean is far steadier than the slope.
        boolean fixedPartShows = line.getIntercept() > 4 * line.getInterceptStdErr();
        if (!fixedPartShows) {
            return OptionalDouble.of(mean);
        }
        // The fixed part jitters by some bytes, so a fraction within the slope's error says nothing.
        double whole = Math.rint(line.getSlope());
        boolean jitter = Math.abs(line.getSlope() - whole) < 3 * line.getSlopeStdErr();
        return OptionalDouble.of(Math.max(0, jitter ? whole : line.getSlope()));
    }
}
