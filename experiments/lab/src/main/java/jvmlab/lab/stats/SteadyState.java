package jvmlab.lab.stats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.correlation.KendallsCorrelation;
import org.jspecify.annotations.Nullable;

/** Finds where the warm-up of one fork ends, from its own iterations. See docs/method.md. */
public final class SteadyState {
    /** The fewest iterations that can count as steady. */
    public static final int WINDOW = 8;

    private static final int SMOOTHING = 3;
    private static final double SLOWER = Math.log(1.05);

    /**
     * How much faster than the final level an iteration may be and still count as steady. It allows more than {@link
     * #SLOWER}, because a busy machine often slows the end of a fork and seldom speeds it up.
     */
    private static final double FASTER = Math.log(1.25);

    /** Kendall's tau. Eight blocks of pure noise are this orderly about once in seventy forks. */
    static final double IN_ORDER = 0.7;

    /** JMH's own code keeps the compiler at work for up to a tenth of a short fork. */
    private static final double COMPILING_SHARE = 0.15;

    /** A long compilation takes a whole core. Unloading classes, for one, takes a good part of this share for ever. */
    private static final double BACKGROUND_SHARE = 0.3;

    /** Collections that take less of the time than this change no score. */
    public static final double COSTLY_COLLECTIONS = 0.02;

    /** Where the objects of a fork's start would take longer than this to be promoted, it is measured as it is. */
    private static final double LONGEST_AGEING_SECONDS = 8;

    private static final double TOUCHED_BYTES_A_SECOND = 8 << 20;

    /**
     * One iteration, or a few short ones together.
     *
     * @param cost time per operation
     * @param seconds without those of slow fixtures
     * @param allocated null if it is not known
     * @param compileSeconds of compilations that ended in it
     * @param backgroundSeconds of CPU in the JVM's own threads, less the collector's pauses
     * @param touchedBytes of heap used for the first time, less memory that was given back
     */
    public record Step(
            double cost,
            double seconds,
            BytesPerOp.@Nullable Count allocated,
            double compileSeconds,
            double backgroundSeconds,
            double touchedBytes,
            Collected collected) {}

    /**
     * The garbage collections of one step.
     *
     * @param toTenure how many more it takes until the objects of the fork's start are surely in the old generation
     */
    public record Collected(long count, double seconds, long toTenure) {}

    /**
     * Where the steady part starts.
     *
     * @param index of its first iteration; the count of iterations if none is steady
     * @param signal the last one to fall silent
     */
    public record Start(int index, WarmUpSignal signal) {}

    private SteadyState() {}

    /**
     * Judges by the iterations so far, of which there are more than {@link #WINDOW}.
     *
     * @param compilingSeconds background work that lasts longer than this is not the compiler's, but a collector's, say
     */
    public static Start start(List<Step> steps, double compilingSeconds) {
        int level = levelReached(steps);
        // Touching new heap and compiling each slow a fork by a constant amount, which looks steady in the cost alone.
        return Stream.of(
                        new Start(lull(steps, Step::touchedBytes, TOUCHED_BYTES_A_SECOND), WarmUpSignal.UNTOUCHED_HEAP),
                        new Start(level, direction(steps)),
                        new Start(tenured(steps), WarmUpSignal.AGEING),
                        new Start(compiled(steps, compilingSeconds), WarmUpSignal.COMPILER),
                        new Start(allocationSettled(steps), WarmUpSignal.FALLING_ALLOCATION))
                .max(Comparator.comparingInt(Start::index))
                .orElseThrow();
    }

    private static int compiled(List<Step> steps, double compilingSeconds) {
        int start = lull(steps, Step::compileSeconds, COMPILING_SHARE);
        if (steps.stream().skip(1).mapToDouble(Step::seconds).sum() >= compilingSeconds) {
            return start;
        }
        List<Step> latest = steps.subList(steps.size() - WINDOW / 2, steps.size());
        boolean compiling = lull(latest, Step::backgroundSeconds, 2 * BACKGROUND_SHARE) > 0;
        return Math.max(start, compiling ? steps.size() : lull(steps, Step::backgroundSeconds, BACKGROUND_SHARE));
    }

    /** Each young collection copies what the fork made at its start, until that is old enough to be promoted. */
    private static int tenured(List<Step> steps) {
        int ageing = (int)
                steps.stream().filter(step -> step.collected().toTenure() > 0).count();
        List<Step> late = steps.subList(Math.max(1, ageing / 2), Math.max(1, ageing));
        double seconds = late.stream().mapToDouble(Step::seconds).sum();
        if (late.stream().mapToDouble(step -> step.collected().seconds()).sum() <= COSTLY_COLLECTIONS * seconds) {
            return 0;
        }
        double interval = seconds
                / late.stream().mapToDouble(step -> step.collected().count()).sum();
        return interval * steps.get(0).collected().toTenure() > LONGEST_AGEING_SECONDS
                ? 0
                : Math.min(steps.size(), ageing + 1);
    }

    /** Code can be as fast as it will get, and still allocate objects that C2 is going to remove. */
    private static int allocationSettled(List<Step> steps) {
        List<BytesPerOp.Count> counts =
                steps.stream().map(Step::allocated).filter(Objects::nonNull).toList();
        return counts.size() < steps.size() ? 0 : BytesPerOp.finalFrom(counts);
    }

    /** Whether the cost ends below or above where it was halfway. */
    public static WarmUpSignal direction(List<Step> steps) {
        double[] logs = logs(steps);
        int count = logs.length;
        return median(logs, count - SMOOTHING, count) < median(logs, count / 2 - 1, count / 2 - 1 + SMOOTHING)
                ? WarmUpSignal.FALLING_COST
                : WarmUpSignal.RISING_COST;
    }

    /**
     * Whether the cost still rises or falls all through these iterations, of which there are at least {@link #WINDOW}.
     * A steady trend can stay within the band that {@link #start} allows.
     */
    public static boolean trends(List<Step> steps) {
        double[] logs = logs(steps);
        double[] blocks = IntStream.range(0, WINDOW)
                .mapToDouble(i -> median(logs, i * logs.length / WINDOW, (i + 1) * logs.length / WINDOW))
                .toArray();

        return Math.abs(blocks[WINDOW - 1] - blocks[0]) > SLOWER && Math.abs(order(blocks)) > IN_ORDER;
    }

    /** Kendall's tau: 1 if the values only rise, and -1 if they only fall. */
    static double order(double[] values) {
        return new KendallsCorrelation()
                .correlation(IntStream.range(0, values.length).asDoubleStream().toArray(), values);
    }

    private static double[] logs(List<Step> steps) {
        return steps.stream().mapToDouble(step -> Math.log(step.cost())).toArray();
    }

    /** The first iteration from which the cost is at the level where it ends. */
    private static int levelReached(List<Step> steps) {
        double[] logs = logs(steps);
        int count = logs.length;
        int tail = Math.max(WINDOW, count / 8);
        double level = median(logs, count - tail, count);
        double[] deviations = Arrays.stream(logs, count - tail, count)
                .map(log -> Math.abs(log - level))
                .toArray();
        double noise = 3 * median(deviations, 0, tail);
        double top = level + Math.max(SLOWER, noise);
        double bottom = level - Math.max(FASTER, noise);
        double drift = Math.max(FASTER, 2 * noise / Math.sqrt(tail));
        // The first iteration holds the set-up, and the interpreter's work.
        for (int first = 1; first + SMOOTHING <= count; first++) {
            double here = median(logs, first, first + SMOOTHING);
            if (logs[first] <= top && here <= top && here >= bottom) {
                // A cost that only passes through the level has not reached it.
                double next = median(logs, first, first + Math.max(SMOOTHING, (count - first) / 3));
                if (Math.abs(next - level) <= drift) {
                    return first;
                }
            }
        }
        return count;
    }

    /** The first iteration from which, to the end, some work averages no more than {@code rate} a second. */
    private static int lull(List<Step> steps, ToDoubleFunction<Step> work, double rate) {
        int first = steps.size();
        double excess = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            excess += work.applyAsDouble(steps.get(i)) - rate * steps.get(i).seconds();
            if (excess <= 0) {
                first = i;
            }
        }
        return first;
    }

    private static double median(double[] values, int from, int to) {
        double[] sorted = Arrays.copyOfRange(values, from, to);
        Arrays.sort(sorted);
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
