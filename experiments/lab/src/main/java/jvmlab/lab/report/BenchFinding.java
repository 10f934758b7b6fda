package jvmlab.lab.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jvmlab.lab.bench.Results;
import jvmlab.lab.bench.Row;
import jvmlab.lab.stats.Verdict;

/** What one table of benchmarks shows, in a few sentences. */
final class BenchFinding {
    private static final int MOST_RATIOS = 2;
    private static final int MOST_NAMES = 5;

    /** One cell on each JDK that has a value for it. */
    private record Line(String name, String benchmark, List<Row> rows) {
        /** A verdict on one JDK of five is as likely chance as news. */
        boolean mostly(Verdict verdict) {
            return 2
                            * rows.stream()
                                    .filter(row -> ratio(row).verdict() == verdict)
                                    .count()
                    > rows.size();
        }

        double distance() {
            return Math.abs(rows.stream()
                    .mapToDouble(row -> Math.log(ratio(row).estimate()))
                    .average()
                    .orElseThrow());
        }
    }

    private BenchFinding() {}

    static String of(Results.Section section, BenchTable table) {
        List<Line> compared = lines(table, row -> row.ratio() != null);
        List<String> sentences = new ArrayList<>();
        if (compared.isEmpty()) {
            sentences.add(
                    section.rows().stream().filter(row -> row.score() != null).count() + " of "
                            + section.rows().size() + " cells measured, none against a baseline.");
        } else {
            sentences.add(counts(section.axis(), compared));
            sentences.add(furthest("Slowest: ", Verdict.SLOWER, compared, table));
            sentences.add(furthest("Fastest: ", Verdict.FASTER, compared, table));
            sentences.add(unchanged(compared));
        }
        sentences.add(withoutAllocation(section, lines(table, row -> row.bytesPerOp() != null)));
        return sentences.stream().filter(sentence -> !sentence.isEmpty()).collect(joining(" "));
    }

    private static List<Line> lines(BenchTable table, Predicate<Row> hasValue) {
        List<Line> lines = new ArrayList<>();
        table.acrossJdks()
                .forEach((name, rows) -> lines.add(new Line(
                        name,
                        table.brief(rows.get(0)),
                        rows.stream().filter(hasValue).toList())));
        lines.removeIf(line -> line.rows().isEmpty());
        return lines;
    }

    private static String counts(String axis, List<Line> compared) {
        List<Row.Ratio> ratios = rows(compared).map(BenchFinding::ratio).toList();
        List<String> baselines =
                ratios.stream().map(Row.Ratio::baseline).distinct().toList();
        String kind = switch (axis) {
            case "benchmark", "jar" -> "";
            case "jdk" -> "JDK ";
            default -> axis + " ";
        };
        return Arrays.stream(Verdict.values())
                .map(verdict -> ratios.stream()
                                .filter(ratio -> ratio.verdict() == verdict)
                                .count() + " " + verdict.label())
                .filter(count -> !count.startsWith("0 "))
                .collect(joining(
                        ", ",
                        "Against " + (baselines.size() == 1 ? kind + baselines.get(0) : "the baseline") + ": ",
                        "."));
    }

    /** The largest changes one way, and of each benchmark only its largest. */
    private static String furthest(String opening, Verdict verdict, List<Line> compared, BenchTable table) {
        Set<String> benchmarks = new HashSet<>();
        List<String> parts = new ArrayList<>();
        for (Line line : compared.stream()
                .filter(line -> line.mostly(verdict))
                .sorted(Comparator.comparingDouble(Line::distance).reversed())
                .toList()) {
            if (parts.size() < MOST_RATIOS && benchmarks.add(line.benchmark())) {
                parts.add(line.name() + " at " + times(line.rows(), table));
            }
        }
        return parts.isEmpty() ? "" : opening + String.join("; ", parts) + ".";
    }

    private static String times(List<Row> rows, BenchTable table) {
        if (rows.size() > 1) {
            return range(rows.stream()) + " by JDK";
        }
        Row.Ratio ratio = ratio(rows.get(0));
        return BenchTable.ratio(ratio) + "x (" + BenchTable.interval(ratio) + ")"
                + (table.spansJdks() ? " on JDK " + rows.get(0).id().jdk() : "");
    }

    /** Near 1, a third digit shows on which side of it an estimate lies. */
    private static String range(Stream<Row> rows) {
        DoubleSummaryStatistics ratios =
                rows.mapToDouble(row -> ratio(row).estimate()).summaryStatistics();
        return Stream.of(ratios.getMin(), ratios.getMax())
                .map(ratio ->
                        (ratio > 0.9 && ratio < 1.1 ? Numbers.decimals(ratio, 2) : Numbers.significant(ratio, 2)) + "x")
                .distinct()
                .collect(joining(" to "));
    }

    private static String unchanged(List<Line> compared) {
        Map<String, List<Line>> benchmarks = byBenchmark(compared);
        benchmarks
                .values()
                .removeIf(lines ->
                        lines.stream().anyMatch(line -> line.mostly(Verdict.SLOWER) || line.mostly(Verdict.FASTER)));
        return benchmarks.isEmpty()
                ? ""
                : "Not shown to differ: " + few(List.copyOf(benchmarks.keySet())) + ", estimated at "
                        + range(benchmarks.values().stream().flatMap(BenchFinding::rows)) + ".";
    }

    /** Only cells that are compared with one that does allocate. */
    private static String withoutAllocation(Results.Section section, List<Line> counted) {
        Predicate<Row> none = row -> BenchTable.bytes(row.bytesPerOp()).equals("0");
        Set<Row> contrasted = section.groups().stream()
                .filter(group -> group.stream().anyMatch(row -> row.bytesPerOp() != null && !none.test(row)))
                .flatMap(group -> group.stream().filter(none))
                .collect(toSet());
        List<String> names = new ArrayList<>();
        byBenchmark(counted).forEach((benchmark, lines) -> {
            if (rows(lines).allMatch(contrasted::contains)) {
                names.add(benchmark);
                return;
            }
            for (Line line : lines) {
                List<String> jdks = line.rows().stream()
                        .filter(none)
                        .map(row -> String.valueOf(row.id().jdk()))
                        .toList();
                if (line.rows().stream().anyMatch(contrasted::contains)) {
                    names.add(line.name()
                            + (jdks.size() == line.rows().size() ? "" : " on JDK " + String.join("/", jdks)));
                }
            }
        });
        return names.isEmpty() ? "" : "No allocation: " + few(names) + ".";
    }

    private static Map<String, List<Line>> byBenchmark(List<Line> lines) {
        return lines.stream().collect(groupingBy(Line::benchmark, LinkedHashMap::new, toList()));
    }

    private static String few(List<String> names) {
        return names.stream().limit(MOST_NAMES).collect(joining(", "))
                + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "");
    }

    private static Stream<Row> rows(List<Line> lines) {
        return lines.stream().flatMap(line -> line.rows().stream());
    }

    private static Row.Ratio ratio(Row row) {
        return Objects.requireNonNull(row.ratio());
    }
}
