package jvmlab.lab.bench.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.Words;
import jvmlab.lab.bench.analysis.AcrossJdks;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Roster;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.analysis.TableFindings;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.page.Numbers;

/** The findings of one table of benchmarks, in a few sentences. */
final class BenchFinding {
    private static final int MOST_NAMES = 5;

    private static final int MOST_BYTE_CHANGES = 3;
    private static final int MOST_IN_ROSTER = 20;

    private BenchFinding() {}

    static String of(Results.Section section, BenchTable table) {
        TableFindings findings = TableFindings.of(table.acrossJdks());
        return Stream.of(
                        otherBytes(findings.otherBytes(), table),
                        findings.ratios().isEmpty()
                                ? measured(section.rows())
                                : counts(section.axis(), findings.ratios()),
                        changes("Slowest: ", findings.slowest(), table),
                        changes("Fastest: ", findings.fastest(), table),
                        unchanged(findings.unchanged(), table))
                .flatMap(Optional::stream)
                .collect(joining(" "));
    }

    private static Optional<String> measured(List<Row> rows) {
        return Optional.of(
                rows.stream().filter(row -> row.measured().score() != null).count() + " of " + rows.size()
                        + " cells measured, none against a baseline.");
    }

    private static Optional<String> counts(String axis, List<Row.Ratio> ratios) {
        List<String> baselines =
                ratios.stream().map(Row.Ratio::baseline).distinct().toList();
        String counts =
                ratios.stream().collect(groupingBy(Row.Ratio::verdict, TreeMap::new, toList())).entrySet().stream()
                        .map(alike ->
                                alike.getValue().size() + " " + alike.getKey().label())
                        .collect(joining(", "));
        return Optional.of("Against " + (baselines.size() == 1 ? onAxis(axis, baselines.getFirst()) : "the baseline")
                + ": " + counts + ".");
    }

    private static Optional<String> changes(String opening, List<AcrossJdks> cells, BenchTable table) {
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of(cells.stream()
                        .map(cell -> table.nameInSentence(cell.first()) + " at " + times(cell, table))
                        .collect(joining("; ", opening, ".")));
    }

    private static String times(AcrossJdks cell, BenchTable table) {
        if (cell.ratios().size() > 1) {
            return range(List.of(cell)) + " by JDK";
        }
        Row.Ratio ratio = cell.ratios().get(0);
        return BenchTable.ratio(ratio) + "x (" + BenchTable.interval(ratio) + ")"
                + (table.spansJdks() ? " on JDK " + cell.first().id().jdk() : "");
    }

    private static String range(List<AcrossJdks> cells) {
        DoubleSummaryStatistics ratios = cells.stream()
                .flatMap(cell -> cell.ratios().stream())
                .mapToDouble(Row.Ratio::estimate)
                .summaryStatistics();
        return Stream.of(ratios.getMin(), ratios.getMax())
                .map(ratio -> Numbers.ratio(ratio, 2) + "x")
                .distinct()
                .collect(joining(" to "));
    }

    private static Optional<String> unchanged(List<AcrossJdks> cells, BenchTable table) {
        List<String> benchmarks =
                cells.stream().map(cell -> table.brief(cell.first())).distinct().toList();
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of("Not shown to differ: " + Words.few(benchmarks, MOST_NAMES) + ", estimated at "
                        + range(cells) + ".");
    }

    private static Optional<String> otherBytes(List<AcrossJdks> cells, BenchTable table) {
        List<String> changes =
                cells.stream().map(cell -> otherBytes(cell, table)).toList();
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of("Allocation differs: " + Words.few(changes, MOST_BYTE_CHANGES) + ".");
    }

    /** The figures are those of its last JDK, so it names the JDKs that have the same. */
    private static String otherBytes(AcrossJdks cell, BenchTable table) {
        String change = change(cell.rows().getLast());
        String jdks = cell.rows().stream()
                .filter(row -> change(row).equals(change))
                .map(row -> String.valueOf(row.id().jdk()))
                .collect(joining("/"));
        return table.nameInSentence(cell.first()) + change + (table.spansJdks() ? " on JDK " + jdks : "");
    }

    private static String change(Row row) {
        return " at " + BenchTable.bytes(row.measured().bytesPerOp()) + " B/op against "
                + BenchTable.bytes(Objects.requireNonNull(row.bytesChange()).baseline());
    }

    /** A value on an axis, as a sentence names it. */
    static String onAxis(String axis, String value) {
        return switch (axis) {
            case CellId.BENCHMARK, CellId.JAR -> value;
            case CellId.JDK -> "JDK " + value;
            default -> axis + " " + value;
        };
    }

    /** A sentence for each kind of benchmark that only one of two builds has. */
    static List<String> roster(Roster roster) {
        List<String> renamed = roster.renamed().entrySet().stream()
                .map(names -> Labels.shortName(names.getKey()) + " to " + Labels.shortName(names.getValue()))
                .toList();
        return Stream.of(
                        Map.entry("Removed", roster.removed()),
                        Map.entry("Added", roster.added()),
                        Map.entry("Renamed, it seems", renamed))
                .filter(kind -> !kind.getValue().isEmpty())
                .map(kind ->
                        kind.getKey() + ", and so not compared: " + Words.few(kind.getValue(), MOST_IN_ROSTER) + ".")
                .toList();
    }
}
