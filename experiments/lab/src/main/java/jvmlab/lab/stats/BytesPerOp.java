package jvmlab.lab.stats;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/**
 * Separates what an operation allocates from what each iteration allocates anyway: JMH's own objects, and the
 * benchmark's per-iteration fixtures. Iterations are long and short by turns, so the first is the slope of bytes
 * against operations.
 */
public final class BytesPerOp {
    /** Well above what JMH allocates for one thread in one block of iterations. */
    private static final double HARNESS_BYTES = 4096;

    /** C2 compiles a benchmark's own method into JMH's loop, and can remove its objects, after 20,000 to 30,000 calls. */
    public static final int CALLS_UNTIL_C2 = 35_000;

    /** A method allocates no more than this outside its loops, which C2 compiles much sooner. */
    private static final double WITHOUT_LOOPS = 2048;

    private static final double SMALLEST_OBJECT = 16;
    private static final double FALL_PER_OPERATION = SMALLEST_OBJECT / 4;

    private static final double FALL_SHARE = 0.02;
    private static final int FALL_RUN = 3;

    /** Well above what the harness allocates once in a fork, some iterations after its start. */
    private static final double ONE_OFF_BYTES = 4 * HARNESS_BYTES;

    public record Count(double operations, double bytes) {}

    private BytesPerOp() {}

    /** The bytes of one operation. Empty if they cannot be separated from what each iteration allocates anyway. */
    public static OptionalDouble of(List<Count> steady, int threads) {
        List<Count> iterations = withoutOneOff(withoutWarmUp(steady));
        SimpleRegression line = line(iterations);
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
        double operations =
                iterations.stream().mapToDouble(Count::operations).average().orElseThrow();
        boolean jitter =
                Math.abs(line.getSlope() - whole) < Math.max(3 * line.getSlopeStdErr(), SMALLEST_OBJECT / operations);
        return OptionalDouble.of(Math.max(0, jitter ? whole : line.getSlope()));
    }

    /** Whether C2 might still remove a good part of these bytes from a method that has been called so often. */
    public static boolean mayStillFall(double bytesPerOp, double calls) {
        return calls < CALLS_UNTIL_C2 && bytesPerOp >= FALL_PER_OPERATION && bytesPerOp <= WITHOUT_LOOPS;
    }

    /** The first iteration after the last few in a row that allocated clearly more than the final ones do. */
    static int finalFrom(List<Count> iterations) {
        List<Count> last = iterations.subList(iterations.size() - SteadyState.WINDOW, iterations.size());
        double perOperation = of(last, 1).orElse(0);
        double[] rest = last.stream()
                .mapToDouble(count -> count.bytes() - perOperation * count.operations())
                .sorted()
                .toArray();
        double fixed = StatUtils.percentile(rest, 50);
        double jitter = Math.max(HARNESS_BYTES / 4, 3 * (rest[rest.length - 2] - rest[1]));
        int run = 0;
        for (int i = iterations.size() - 1; i > 0; i--) {
            Count count = iterations.get(i);
            double allowed = perOperation + Math.max(FALL_PER_OPERATION, FALL_SHARE * perOperation);
            run = count.bytes() > fixed + jitter + allowed * count.operations() ? run + 1 : 0;
            if (run == FALL_RUN) {
                return i + FALL_RUN;
            }
        }
        return 0;
    }

    private static SimpleRegression line(List<Count> iterations) {
        var line = new SimpleRegression();
        iterations.forEach(count -> line.addData(count.operations(), count.bytes()));
        return line;
    }

    /** Code that C2 has not yet replaced can be as fast as the final code, and still allocate what that does not. */
    private static List<Count> withoutWarmUp(List<Count> iterations) {
        int first = 0;
        while (first < iterations.size() / 4
                && exceedsAll(iterations.get(first), iterations.subList(first + 1, iterations.size()))) {
            first++;
        }
        return iterations.subList(first, iterations.size());
    }

    private static boolean exceedsAll(Count one, List<Count> later) {
        return later.stream()
                .allMatch(other -> one.bytes()
                        > other.bytes() * Math.max(1, one.operations() / other.operations()) + ONE_OFF_BYTES);
    }

    /**
     * Drops the one iteration in which JMH makes a one-time allocation, which would distort the fitted line. A larger
     * outlier stays, because it is the benchmark's own, such as a buffer that grows.
     */
    private static List<Count> withoutOneOff(List<Count> iterations) {
        SimpleRegression line = line(iterations);
        ToDoubleFunction<Count> excess = count -> count.bytes() - line.predict(count.operations());
        List<Count> outliers = iterations.stream()
                .filter(count -> excess.applyAsDouble(count) > HARNESS_BYTES)
                .toList();
        return outliers.size() == 1 && excess.applyAsDouble(outliers.get(0)) < ONE_OFF_BYTES
                ? iterations.stream().filter(count -> !outliers.contains(count)).toList()
                : iterations;
    }
}
