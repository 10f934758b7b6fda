package jvmlab.lab.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import jvmlab.lab.bench.Row;
import jvmlab.lab.bench.Status;
import jvmlab.lab.stats.Verdict;

/** The JDKs of one table of benchmarks side by side. */
final class BenchOverview {
    private BenchOverview() {}

    static Table of(BenchTable table) {
        Collection<List<Row>> lines = table.acrossJdks().values();
        List<String> jdks = lines.stream()
                .flatMap(List::stream)
                .map(BenchOverview::jdk)
                .distinct()
                .toList();
        List<BenchTable.Column> names = table.namesWithoutJdk();

        List<Table.Column> columns =
                new ArrayList<>(names.stream().map(BenchTable.Column::head).toList());
        jdks.forEach(jdk -> columns.add(Table.right("JDK " + jdk)));
        columns.addAll(List.of(Table.left("Unit"), Table.right("B/op")));

        List<List<String>> rows = new ArrayList<>();
        for (List<Row> line : lines) {
            List<String> cells = new ArrayList<>();
            names.forEach(column -> cells.add(column.value().apply(line.get(0))));
            jdks.forEach(jdk -> cells.add(line.stream()
                    .filter(row -> jdk(row).equals(jdk))
                    .map(BenchOverview::cell)
                    .collect(joining(", "))));
            cells.add(oneOrEach(line, row -> Objects.toString(row.unit(), "")));
            cells.add(oneOrEach(line, row -> BenchTable.bytes(row.bytesPerOp())));
            rows.add(cells);
        }
        return new Table(columns, rows);
    }

    private static String jdk(Row row) {
        return String.valueOf(row.id().jdk());
    }

    private static String cell(Row row) {
        if (row.status() != Status.OK) {
            return row.status().label();
        }
        Row.Ratio ratio = row.ratio();
        return (Boolean.FALSE.equals(row.settled()) ? "~" : "")
                + BenchTable.score(row)
                + (ratio == null
                        ? ""
                        : " (" + BenchTable.ratio(ratio) + (ratio.verdict() == Verdict.UNDECIDED ? "x?)" : "x)"));
    }

    /** The value that the JDKs agree on, or else that of each, with a dash where one has none. */
    private static String oneOrEach(List<Row> line, Function<Row, String> value) {
        List<String> known = line.stream()
                .map(value)
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
        return known.size() < 2
                ? String.join("", known)
                : line.stream()
                        .map(value)
                        .map(text -> text.isEmpty() ? "-" : text)
                        .collect(joining(", "));
    }
}
