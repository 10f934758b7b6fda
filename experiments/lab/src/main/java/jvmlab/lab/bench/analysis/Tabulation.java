package jvmlab.lab.bench.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork.Iteration;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.TimeCheck;
import jvmlab.lab.bench.record.Unit;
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
        Row baseline = row(comparison, 0);
        String name = String.valueOf(baseline.id().on(comparison.axis()));
        List<Row> rows = new ArrayList<>(List.of(baseline));
        for (int side = 1; side < comparison.sides().size(); side++) {
            Row row = row(comparison, side);
            Optional<Interval> ratio = comparison.ratio(side);
            Optional<TimeCheck> check = gate == null ? Optional.empty() : gate.time(comparison, side);
            rows.add(row.against(
                    ratio.isEmpty()
                            ? Row.Ratio.unproven(row, baseline, name, gate)
                            : Optional.of(Row.Ratio.of(
                                    ratio.get(),
                                    comparison.hasReliableRatio(side),
                                    comparison.tolerance(),
                                    name,
                                    check)),
                    row.measured().score() == null
                            ? Optional.empty()
                            : Row.BytesChange.of(
                                    row, baseline, ratio.isEmpty() ? Optional.empty() : comparison.bytes(side), gate)));
        }
        return rows;
    }

    /** The row of one side of a comparison, without its ratio to the baseline. */
    static Row row(ComparisonRecord comparison, int side) {
        CellRecord cell = comparison.sides().get(side);
        double[] costs = cell.costs();
        var release = new Row.Release(cell.jdk().feature(), cell.jdk().version());
        if (costs.length == 0 || cell.observed() == null) {
            var state = Row.State.of(cell.status(), cell.reason(), costs.length);
            return new Row(cell.id(), release, state, Row.Measured.NOTHING).with(Details.of(cell));
        }
        String unit = cell.observed().unit();
        Double bytes = median(cell.bytesPerOp());
        Row.Measured measured = costs.length < StoppingRule.MIN_FORKS
                ? Row.Measured.withoutInterval(Unit.parse(unit).score(StatUtils.geometricMean(costs)), unit, bytes)
                : Row.Measured.within(
                        inUnit(comparison.cost(side), unit),
                        unit,
                        bytes,
                        share(cell, comparison.heading().share()));
        return new Row(cell.id(), release, CellState.of(comparison, side, bytes), measured).with(Details.of(cell));
    }

    public static Interval inUnit(Interval cost, String unit) {
        Unit parsed = Unit.parse(unit);
        double one = parsed.score(cost.low());
        double other = parsed.score(cost.high());
        return new Interval(parsed.score(cost.estimate()), Math.min(one, other), Math.max(one, other));
    }

    private static @Nullable Double median(List<Double> bytes) {
        return bytes.isEmpty()
                ? null
                : Math.round(100
                                * StatUtils.percentile(
                                        bytes.stream().mapToDouble(fork -> fork).toArray(), 50))
                        / 100.0;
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
