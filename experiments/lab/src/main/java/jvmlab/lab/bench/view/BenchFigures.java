package jvmlab.lab.bench.view;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Drawing;
import jvmlab.lab.page.Drawing.Mark;
import jvmlab.lab.page.Figure;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** The pictures of one table of benchmarks, on one JDK at a time. */
final class BenchFigures {
    private static final int MOST_ROWS = 48;
    private static final int MOST_CURVES = 12;

    private final @Nullable Integer jdk;
    private final Results.Section section;
    private final List<Row> rows;
    private final BenchTable table;

    private BenchFigures(@Nullable Integer jdk, Results.Section section) {
        this.jdk = jdk;
        this.section = section;
        this.rows = section.rows();
        this.table = new BenchTable(section);
    }

    static List<Block> of(Results.Section section) {
        List<BenchFigures> jdks = byJdk(section);
        List<Block> figures = new ArrayList<>();
        figures.addAll(figure("Score by parameter, with 95% intervals.", jdks, BenchFigures::curves));
        figures.addAll(figure(
                "Time per operation over the baseline's, with 95% intervals. Right of 1 is slower.",
                jdks, BenchFigures::ratios));
        if (figures.isEmpty()) {
            figures.addAll(figure("Scores.", jdks, BenchFigures::scores));
        }
        figures.addAll(figure("Bytes allocated per operation.", jdks, BenchFigures::bytes));
        return figures;
    }

    /** A comparison of JDKs stays in one picture. */
    private static List<BenchFigures> byJdk(Results.Section section) {
        List<BenchFigures> jdks = new ArrayList<>();
        section.byJdk().forEach((jdk, comparisons) -> jdks.add(new BenchFigures(jdk, comparisons)));
        return jdks.isEmpty() ? List.of(new BenchFigures(null, section)) : jdks;
    }

    private static List<Block> figure(
            String caption, List<BenchFigures> jdks, Function<BenchFigures, Optional<Figure.View>> view) {
        return Figure.of(
                caption, jdks.stream().map(view).flatMap(Optional::stream).toList());
    }

    private Optional<Figure.View> ratios() {
        String baselines = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.ratio()))
                .map(Row.Ratio::baseline)
                .distinct()
                .collect(joining(", "));
        List<Row> compared = section.groups().stream()
                .flatMap(group -> group.stream().skip(group.get(0).measured().score() == null ? 0 : 1))
                .toList();
        if (rows.stream().allMatch(row -> row.ratio() == null)) {
            return Optional.empty();
        }
        List<Mark> marks = largest(
                        compared,
                        row -> row.ratio() == null
                                ? 0
                                : Math.abs(Math.log(row.ratio().estimate())))
                .map(this::ratio)
                .toList();
        String note = "Baseline: " + section.axis() + " " + baselines + ". " + cut(compared);
        return view(note, new Drawing.Ratios(marks));
    }

    private Mark ratio(Row row) {
        Row.Ratio ratio = row.ratio();
        if (ratio == null) {
            return absent(table.name(row), row);
        }
        String verdict = ratio.verdict().label();
        return new Mark(
                table.name(row),
                ratio.estimate(),
                ratio.low(),
                ratio.high(),
                BenchTable.ratio(ratio) + "×, " + verdict + unsettled(row),
                verdict);
    }

    private Optional<Figure.View> scores() {
        return unit().flatMap(unit -> view(
                cut(rows),
                new Drawing.Bars(
                        unit,
                        largest(
                                        rows,
                                        row -> Objects.requireNonNullElse(
                                                row.measured().score(), 0.0))
                                .map(row -> score(table.name(row), row))
                                .toList())));
    }

    private static Mark score(String label, Row row) {
        if (row.measured().score() == null) {
            return absent(label, row);
        }
        String text = BenchTable.score(row) + " " + row.measured().unit() + unsettled(row);
        return new Mark(
                label,
                row.measured().score(),
                row.measured().low(),
                row.measured().high(),
                text,
                row.unsettled() ? "undecided" : "");
    }

    /** Left out where it would show one value for every row. */
    private Optional<Figure.View> bytes() {
        List<Row> counted =
                rows.stream().filter(row -> row.measured().bytesPerOp() != null).toList();
        ToDoubleFunction<Row> bytes =
                row -> Objects.requireNonNull(row.measured().bytesPerOp());
        var range = counted.stream().mapToDouble(bytes).summaryStatistics();
        if (counted.isEmpty() || range.getMax() - range.getMin() < Math.max(0.5, range.getMax() / 100)) {
            return Optional.empty();
        }

        List<Mark> marks = largest(counted, bytes)
                .map(row -> new Mark(
                        table.name(row),
                        row.measured().bytesPerOp(),
                        null,
                        null,
                        BenchTable.bytes(row.measured().bytesPerOp()) + " B",
                        table.isBaseline(row) ? "baseline" : ""))
                .toList();
        return view(
                (counted.stream().noneMatch(table::isBaseline) ? "" : "Baselines are grey. ") + cut(counted),
                new Drawing.Bars("B/op", marks));
    }

    private Optional<Figure.View> curves() {
        Optional<String> parameter = rows.get(0).params().keySet().stream()
                .sorted()
                .filter(name -> rows.stream()
                        .allMatch(row -> row.params().getOrDefault(name, "").matches("\\d{1,15}(\\.\\d+)?")))
                .filter(name -> values(name) >= (name.equals(section.axis()) ? 2 : 3))
                .max(Comparator.comparingLong(this::values));
        return parameter.flatMap(x -> unit().flatMap(unit -> curves(x, unit)));
    }

    private Optional<Figure.View> curves(String x, String unit) {
        Map<String, List<Mark>> marks = new LinkedHashMap<>();
        for (Row row : rows) {
            marks.computeIfAbsent(table.nameWithout(x, row), name -> new ArrayList<>())
                    .add(score(row.params().getOrDefault(x, ""), row));
            if (marks.size() > MOST_CURVES) {
                return Optional.empty();
            }
        }
        List<Drawing.Curve> curves = new ArrayList<>();
        marks.forEach((name, line) -> curves.add(new Drawing.Curve(name, line)));
        boolean doubts = rows.stream().anyMatch(Row::unsettled);
        return view(
                doubts ? "A hollow mark has a doubt, which stands under the table." : "",
                new Drawing.Curves(x, unit, curves));
    }

    private long values(String parameter) {
        return rows.stream().map(row -> row.params().get(parameter)).distinct().count();
    }

    /** Scores share an axis only if they share a unit. */
    private Optional<String> unit() {
        List<String> units = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.measured().unit()))
                .distinct()
                .toList();
        return units.size() == 1 ? Optional.of(units.get(0)) : Optional.empty();
    }

    private static Mark absent(String label, Row row) {
        String why = row.state().status() == Status.OK
                ? "no value"
                : row.state().status().label();
        return new Mark(label, null, null, null, why, "");
    }

    private static String unsettled(Row row) {
        return row.unsettled() ? ", " + BenchTable.doubt(row) : "";
    }

    /** As many as a picture can hold, in the order of the table. */
    private static Stream<Row> largest(List<Row> rows, ToDoubleFunction<Row> size) {
        List<Row> kept = rows.stream()
                .sorted(Comparator.comparingDouble(size).reversed())
                .limit(MOST_ROWS)
                .toList();
        return rows.stream().filter(kept::contains);
    }

    private static String cut(List<Row> rows) {
        return rows.size() > MOST_ROWS
                ? "The " + MOST_ROWS + " largest of " + rows.size() + "; the table has all."
                : "";
    }

    private Optional<Figure.View> view(String note, Drawing drawing) {
        return Optional.of(new Figure.View(jdk, "", note.strip(), drawing));
    }
}
