package jvmlab.lab.bench.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Fork.Iteration;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.stats.BytesPerOp;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.StoppingRule;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** Turns stored forks into the rows of tables. */
public final class Tabulation {
    private Tabulation() {}

    public static List<Results.Section> sections(List<ComparisonRecord> comparisons, @Nullable Gate gate) {
        return comparisons.stream()
                .collect(groupingBy(
                        comparison -> List.of(comparison.heading(), comparison.axis()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(table -> new Results.Section(
                        table.get(0).heading(),
                        table.get(0).axis(),
                        table.stream().map(comparison -> rows(comparison, gate)).toList()))
                .toList();
    }

    private static List<Row> rows(ComparisonRecord comparison, @Nullable Gate gate) {
        return IntStream.range(0, comparison.sides().size())
                .mapToObj(side ->
                        row(comparison, side).with(ratio(comparison, side, gate).orElse(null)))
                .toList();
    }

    private static Optional<Row.Ratio> ratio(ComparisonRecord comparison, int side, @Nullable Gate gate) {
        CellRecord baseline = comparison.sides().get(0);
        String name = String.valueOf(baseline.id().on(comparison.axis()));
        // The forks of an unreliable cell agree on a value that the benchmark was only passing through.
        return comparison
                .ratio(side)
                .map(ratio -> !comparison.hasReliableRatio(side)
                        ? Row.Ratio.unproven(ratio.estimate(), name, gate)
                        : Row.Ratio.of(
                                ratio,
                                comparison.tolerance(),
                                name,
                                gate == null ? null : gate.judge(comparison, side)));
    }

    /** The row of one side of a comparison, without its ratio to the baseline. */
    static Row row(ComparisonRecord comparison, int side) {
        CellRecord cell = comparison.sides().get(side);
        double[] costs = cell.costs();
        var release = new Row.Release(cell.jdk().feature(), cell.jdk().version());
        if (costs.length < StoppingRule.MIN_FORKS || cell.observed() == null) {
            return new Row(
                    cell.id(),
                    release,
                    Row.State.of(cell.status(), cell.reason(), costs.length),
                    Row.Measured.NOTHING,
                    null);
        }
        String unit = cell.observed().unit();
        Interval score = inUnit(comparison.cost(side), unit);
        Double bytes = bytesPerOp(cell);
        return new Row(
                cell.id(),
                release,
                CellState.of(comparison, side, bytes),
                Row.Measured.within(
                        score, unit, bytes, share(cell, comparison.heading().share())),
                null);
    }

    public static Interval inUnit(Interval cost, String unit) {
        Unit parsed = Unit.parse(unit);
        double one = parsed.score(cost.low());
        double other = parsed.score(cost.high());
        return new Interval(parsed.score(cost.estimate()), Math.min(one, other), Math.max(one, other));
    }

    /** The median over the forks. A single shot cannot be told from the fixtures around it. */
    private static @Nullable Double bytesPerOp(CellRecord cell) {
        double[] forks = cell.forks().stream()
                .flatMapToDouble(fork -> bytesPerOp(fork, cell.id().threads()).stream())
                .toArray();
        return forks.length == 0 || cell.id().singleShot()
                ? null
                : Math.round(100 * StatUtils.percentile(forks, 50) * cell.invocationsPerBatch()) / 100.0;
    }

    private static OptionalDouble bytesPerOp(Fork fork, int threads) {
        if (fork.steady().stream().anyMatch(iteration -> iteration.bytes() == null)) {
            return OptionalDouble.empty();
        }
        return BytesPerOp.of(
                fork.steady().stream()
                        .map(it -> new BytesPerOp.Count(
                                it.timedOps() + it.untimedOps(), it.bytes() == null ? 0 : it.bytes()))
                        .toList(),
                threads);
    }

    private static @Nullable Double share(CellRecord cell, Heading.@Nullable Share share) {
        if (share == null || total(cell, share.whole()) <= 0) {
            return null;
        }
        return total(cell, share.part()) / total(cell, share.whole());
    }

    private static double total(CellRecord cell, String counter) {
        return cell.forks().stream()
                .flatMap(fork -> fork.steady().stream())
                .map(Iteration::counters)
                .mapToDouble(counters -> counters.getOrDefault(counter, 0f))
                .sum();
    }
}
