package jvmlab.lab.bench.measure;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.driver.api.Message;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.record.Secondary;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.stats.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * What a fork has counted beside its score in one block. The samples stay text until they are needed, since most blocks
 * are warm-up, and the lab must be idle while forks take turns.
 *
 * @param turns of JMH, each of which is one of its iterations
 */
record Counted(Message block, int turns) {
    private static final String PRIMARY = "";

    /** Null unless the blocks are in sample mode. */
    static @Nullable Histogram samples(List<Counted> blocks) {
        return samples(blocks, PRIMARY);
    }

    private static @Nullable Histogram samples(List<Counted> blocks, String label) {
        SortedMap<Long, Long> counts = new TreeMap<>();
        blocks.stream()
                .flatMap(counted -> counted.values("samples", label).stream())
                .flatMap(bars -> Stream.of(bars.split("_")))
                .map(bar -> bar.split("\\*"))
                .forEach(bar -> counts.merge(Long.valueOf(bar[0]), Long.valueOf(bar[1]), Long::sum));
        return counts.isEmpty() ? null : new Histogram(counts);
    }

    /** The methods of a group and the counters, as JMH would give them for one iteration of all these blocks. Null if there are none. */
    static @Nullable Map<String, Secondary> secondary(List<Counted> blocks, Cell cell) {
        Map<String, Secondary> results = new TreeMap<>();
        blocks.forEach(counted -> counted.block
                .map("source")
                .forEach((label, source) -> results.computeIfAbsent(
                        label,
                        _ -> secondary(
                                blocks,
                                cell,
                                label,
                                Secondary.Kind.valueOf(source.get(0)),
                                Integer.parseInt(source.get(1))))));
        return results.isEmpty() ? null : results;
    }

    private static Secondary secondary(
            List<Counted> blocks, Cell cell, String label, Secondary.Kind kind, int threads) {
        Unit unit = Unit.parse(blocks.getFirst().block.get("unit"));
        double timed = total(blocks, "timed");
        long turns = blocks.stream().mapToLong(Counted::turns).sum();
        Histogram samples = samples(blocks, label);
        double count = blocks.stream()
                        .flatMap(counted -> counted.values("counter", label).stream())
                        .mapToDouble(Double::parseDouble)
                        .sum()
                / (kind == Secondary.Kind.METHOD ? cell.benchmark().invocationsPerBatch() : 1);
        double score;
        if (kind == Secondary.Kind.EVENTS) {
            score = count;
        } else if (samples != null) {
            score = unit.score(samples.mean());
        } else if (cell.benchmark().singleShot()) {
            // What a single shot reports for each thread is its time.
            score = count / threads / turns;
        } else {
            // A counter also counts while JMH lines the threads up, which in a short turn is not negligible.
            double whileTimed =
                    kind == Secondary.Kind.METHOD ? count : count * total(blocks, "timedOps") / total(blocks, "allOps");
            // JMH adds the rates of the threads, but averages their times.
            score = unit.throughput() ? whileTimed / timed : threads * timed / whileTimed;
        }
        return new Secondary(kind, Double.isFinite(score) ? score : null, count, turns, samples);
    }

    private static double total(List<Counted> blocks, String name) {
        return blocks.stream()
                .mapToDouble(counted -> Double.parseDouble(counted.block.get(name)))
                .sum();
    }

    private List<String> values(String name, String label) {
        return block.map(name).getOrDefault(label, List.of());
    }
}
