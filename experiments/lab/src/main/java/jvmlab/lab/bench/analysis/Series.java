package jvmlab.lab.bench.analysis;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Drift;
import jvmlab.lab.stats.Sample;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a stored result, whoever wrote it.
 *
 * @param sample null if it has too few forks for an interval
 * @param sequential whether its count of forks depended on their results
 * @param rounding how far the true score may be from the one that was written down, on the log scale
 * @param bytes its B/op in each fork, or the one figure that the result has; empty if it has none
 * @param conditions what it was measured on, by name, as far as the result says
 */
public record Series(
        Row row,
        @Nullable Sample sample,
        boolean sequential,
        double rounding,
        Drift drift,
        List<Double> bytes,
        boolean steadyBytes,
        Map<String, String> conditions) {
    public static final String MACHINE = "machines";
    public static final String JDK = "JDK builds";
    public static final String JMH = "JMH versions";
    public static final String FLAGS = "JVM flags";

    /** What two cells must share to be the same measurement. */
    public record Key(String benchmark, Map<String, String> params, String mode, int threads) {}

    /** For one of JMH's files, which does not say whether a cell had settled. */
    public static Series ofFile(
            Row row, @Nullable Sample sample, double rounding, List<Double> bytes, Map<String, String> conditions) {
        return new Series(row, sample, false, rounding, Drift.NONE, bytes, true, conditions);
    }

    /** A series for every cell, in their order. */
    public static List<Series> of(List<ComparisonRecord> comparisons) {
        return comparisons.stream()
                .flatMap(comparison ->
                        IntStream.range(0, comparison.sides().size()).mapToObj(side -> of(comparison, side)))
                .toList();
    }

    private static Series of(ComparisonRecord comparison, int side) {
        CellRecord cell = comparison.sides().get(side);
        Row row = Tabulation.row(comparison, side);
        Map<String, String> conditions = new HashMap<>(Map.of(
                MACHINE, comparison.machine().describe(),
                JDK, cell.jdk().version(),
                JMH, cell.jmhVersion(),
                FLAGS, String.join(" ", cell.flags())));
        if (cell.observed() != null) {
            conditions.put("blackholes", cell.observed().compilerBlackhole() ? "the compiler's" : "full");
        }
        return new Series(
                row,
                row.measured().low() == null ? null : Sample.of(cell.costs()),
                comparison.sequential(),
                0,
                comparison.drift(side),
                cell.bytesPerOp(),
                cell.hasSteadyBytes(),
                conditions);
    }

    public Series at(CellId id) {
        return new Series(row.at(id), sample, sequential, rounding, drift, bytes, steadyBytes, conditions);
    }

    /** Whether its score is what the benchmark costs in the long run, as far as the result shows. */
    public boolean reliable() {
        return row.state().doubt() == null || row.state().doubt() == Doubt.TWO_GROUPS;
    }

    /** The axes, beyond those that JMH knows, on which these cells differ. */
    public static Set<String> varying(List<Series> cells) {
        return Stream.of(CellId.VARIANT, CellId.JDK, CellId.JAR)
                .filter(axis -> cells.stream()
                                .map(cell -> cell.row().id().on(axis))
                                .distinct()
                                .count()
                        > 1)
                .collect(toSet());
    }

    /** A distinct key for each cell. {@code axes} become parameters, and so does the count of a cell that comes again. */
    public static List<Key> keys(List<Series> cells, Set<String> axes) {
        Map<Key, Integer> seen = new HashMap<>();
        List<Key> keys = new ArrayList<>();
        for (Series cell : cells) {
            CellId id = cell.row().id();
            Map<String, String> params = new TreeMap<>(id.params());
            for (String axis : axes) {
                String value = id.on(axis);
                if (value != null) {
                    params.put(id.params().containsKey(axis) ? "jvmlab." + axis : axis, value);
                }
            }
            int count =
                    seen.merge(new Key(id.benchmark(), Map.copyOf(params), id.mode(), id.threads()), 1, Integer::sum);
            if (count > 1) {
                params.put("repeat", String.valueOf(count));
            }
            keys.add(new Key(id.benchmark(), params, id.mode(), id.threads()));
        }
        return keys;
    }
}
