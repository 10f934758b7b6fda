package jvmlab.lab.bench.record;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import jvmlab.lab.stats.BytesPerOp;
import jvmlab.lab.stats.Histogram;
import jvmlab.lab.stats.Stalls;
import jvmlab.lab.stats.WarmUpSignal;
import org.jspecify.annotations.Nullable;

/**
 * One JVM's run of one cell, with every iteration, warm-up included.
 *
 * @param seconds its share of the wall time of its round
 * @param steadyFrom the first iteration that counts. All forks of the round were steady from then on.
 * @param settled false if it was stopped before it was steady
 * @param windowSeconds how long a steady stretch must be to hold a fair share of its garbage collections
 * @param round the same for the forks that were measured together; null if the sides were not paired
 * @param warmFrom the first iteration in which this fork was steady; null if that is {@code steadyFrom}
 * @param changing what showed that it was not steady, where that is known
 * @param samples of its steady part, in sample mode
 * @param secondary by JMH's name for each; null if it has none
 */
public record Fork(
        double seconds,
        int steadyFrom,
        boolean settled,
        double windowSeconds,
        @Nullable Integer round,
        @Nullable Integer warmFrom,
        @Nullable WarmUpSignal changing,
        @Nullable Histogram samples,
        @Nullable Map<String, Secondary> secondary,
        List<Iteration> iterations) {
    /**
     * One iteration, or the sums of a few short ones. It is stored as an array, in this order, because iterations are
     * most of a record.
     *
     * @param score in the cell's unit
     * @param untimedOps run while JMH lined the threads up; they allocate too
     * @param bytes allocated by all threads; null if one ended and took its count along
     * @param millis of wall time, fixtures included
     * @param compileMillis of the compilations that ended in it
     * @param counters what the benchmark's own counters, and the methods of a group, counted
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"score", "timedOps", "untimedOps", "bytes", "millis", "compileMillis", "counters"})
    public record Iteration(
            float score,
            long timedOps,
            long untimedOps,
            @Nullable Long bytes,
            int millis,
            int compileMillis,
            Map<String, Float> counters) {
        public Stalls.Stretch stretch(Unit unit) {
            return new Stalls.Stretch(unit.cost(score), timedOps, millis / 1e3);
        }
    }

    /** Those of one method of a group. */
    public @Nullable Histogram samplesOf(String method) {
        Secondary result = secondary == null ? null : secondary.get(method);
        return result == null ? null : result.samples();
    }

    public List<Iteration> steady() {
        return iterations.subList(steadyFrom, iterations.size());
    }

    /** The iterations before this fork was steady, without the first, whose time includes the benchmark's set-up. */
    public List<Iteration> warmUp() {
        return iterations.stream().limit(warmUpCount()).skip(1).toList();
    }

    public Stalls stalls(Unit unit) {
        return Stalls.in(iterations.stream().map(it -> it.stretch(unit)).toList(), warmUpCount());
    }

    private int warmUpCount() {
        return warmFrom == null ? steadyFrom : warmFrom;
    }

    /** The total time of the steady iterations over their total operations: pauses count, as they do for a user. */
    public double cost(Unit unit) {
        return steady().stream()
                        .mapToDouble(it -> unit.cost(it.score()) * it.timedOps())
                        .sum()
                / steady().stream().mapToDouble(Iteration::timedOps).sum();
    }

    OptionalDouble bytesPerOp(int threads) {
        List<BytesPerOp.Count> counts = new ArrayList<>();
        for (Iteration iteration : steady()) {
            if (iteration.bytes() == null) {
                return OptionalDouble.empty();
            }
            counts.add(new BytesPerOp.Count(iteration.timedOps() + iteration.untimedOps(), iteration.bytes()));
        }
        return BytesPerOp.of(counts, threads);
    }

    public boolean hasCost(Unit unit) {
        return steadyFrom >= 0 && steadyFrom < iterations.size() && cost(unit) > 0 && Double.isFinite(cost(unit));
    }
}
