package jvmlab.lab.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static jvmlab.lab.report.Table.left;
import static jvmlab.lab.report.Table.right;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import jvmlab.lab.bench.CellId;
import jvmlab.lab.bench.Gate;
import jvmlab.lab.bench.Heading;
import jvmlab.lab.bench.Labels;
import jvmlab.lab.bench.Results;
import jvmlab.lab.bench.Row;
import jvmlab.lab.bench.Status;
import org.jspecify.annotations.Nullable;

/** One table of benchmark results. It has a column only for what tells its rows apart. */
final class BenchTable {
    record Column(Table.Column head, Function<Row, String> value) {}

    private static final String JDK = "JDK";

    private final Results.Section section;
    private final List<Row> rows;
    private final List<Column> names = new ArrayList<>();
    private final List<Column> varying;
    private final Set<CellId> baselines;
    private final boolean oneClass;

    BenchTable(Results.Section section) {
        this.section = section;
        this.rows = section.rows();
        boolean ambiguous = distinct(row -> Labels.shortName(row.benchmark())) < distinct(Row::benchmark);
        names.add(
                new Column(left("Benchmark"), row -> ambiguous ? row.benchmark() : Labels.shortName(row.benchmark())));
        rows.stream()
                .flatMap(row -> row.params().keySet().stream())
                .distinct()
                .sorted()
                .forEach(param ->
                        names.add(new Column(right(param), row -> row.params().getOrDefault(param, ""))));
        nameIfVaries("Mode", CellId::mode);
        if (rows.stream().anyMatch(row -> row.threads() != 1)) {
            names.add(new Column(right("Threads"), row -> String.valueOf(row.threads())));
        }
        nameIfVaries(JDK, CellId::jdk);
        nameIfVaries("Variant", CellId::variant);
        nameIfVaries("From", CellId::jar);
        oneClass =
                distinct(Row::benchmark) > 1 && distinct(row -> row.benchmark().replaceFirst("[^.]*$", "")) == 1;
        varying = names.stream()
                .skip(1)
                .filter(column -> distinct(column.value()) > 1)
                .toList();
        baselines = section.groups().stream()
                .filter(group -> group.size() > 1)
                .map(group -> group.get(0).id())
                .collect(toSet());
    }

    private long distinct(Function<Row, String> value) {
        return rows.stream().map(value).distinct().count();
    }

    private void nameIfVaries(String title, Function<CellId, @Nullable String> axis) {
        Function<Row, String> value = row -> Objects.toString(axis.apply(row.id()), "");
        if (distinct(value) > 1) {
            names.add(new Column(left(title), value));
        }
    }

    /** Enough to find the row in the table. */
    String name(Row row) {
        return nameWithout("", row);
    }

    /** What the rows that differ only in this parameter have in common. */
    String nameWithout(String parameter, Row row) {
        String rest = rest(parameter, row);
        return benchmark(row) + (rest.isEmpty() ? "" : ", " + rest);
    }

    /** The method alone, where the table has several and they are all of one class. */
    String brief(Row row) {
        return oneClass ? row.benchmark().substring(row.benchmark().lastIndexOf('.') + 1) : benchmark(row);
    }

    private String benchmark(Row row) {
        return names.get(0).value().apply(row);
    }

    private String rest(String without, Row row) {
        return varying.stream()
                .filter(column -> !column.head().title().equals(without)
                        && !column.value().apply(row).isEmpty())
                .map(column -> (List.of("Variant", "From", "Mode")
                                        .contains(column.head().title())
                                ? ""
                                : column.head().title() + " ")
                        + column.value().apply(row))
                .collect(joining(", "));
    }

    boolean isBaseline(Row row) {
        return baselines.contains(row.id());
    }

    /** Whether it makes the same comparisons on several JDKs, as against comparing the JDKs. */
    boolean spansJdks() {
        return !section.axis().equals("jdk")
                && distinct(row -> String.valueOf(row.id().jdk())) > 1
                && section.groups().stream()
                        .allMatch(group -> group.stream()
                                        .map(row -> String.valueOf(row.id().jdk()))
                                        .distinct()
                                        .count()
                                == 1);
    }

    /** Each cell with its like on the other JDKs, by a name that reads well in a sentence. */
    Map<String, List<Row>> acrossJdks() {
        String without = spansJdks() ? JDK : "";
        return rows.stream()
                .collect(groupingBy(
                        row -> {
                            String rest = rest(without, row);
                            return brief(row) + (rest.isEmpty() ? "" : " (" + rest + ")");
                        },
                        LinkedHashMap::new,
                        toList()));
    }

    List<Column> namesWithoutJdk() {
        return names.stream()
                .filter(column -> !column.head().title().equals(JDK))
                .toList();
    }

    /** The cells, before they are measured. */
    Table planned() {
        return table(List.of(new Column(
                left("Status"),
                row -> row.status() == Status.OK ? "planned" : row.status().label())));
    }

    Table measured() {
        List<Column> values = new ArrayList<>(List.of(
                new Column(right("Score"), BenchTable::score),
                new Column(left("Unit"), row -> row.score() == null ? "" : String.valueOf(row.unit())),
                new Column(right("+/-"), BenchTable::margin),
                new Column(right("B/op"), row -> bytes(row.bytesPerOp()))));
        Heading.Share share = section.heading().share();
        if (share != null) {
            values.add(new Column(
                    right(share.title()),
                    row -> row.share() == null ? "" : Numbers.decimals(100 * row.share(), 1) + "%"));
        }
        values.add(new Column(right("Forks"), row -> row.score() == null ? "" : Numbers.exact(row.forks())));
        values.add(new Column(right("Ratio"), row -> row.ratio() == null ? "" : ratio(row.ratio()) + "x"));
        values.add(new Column(left("95% interval"), row -> row.ratio() == null ? "" : interval(row.ratio())));
        values.add(new Column(left("Verdict"), this::verdict));
        values.removeIf(column -> rows.stream().map(column.value()).allMatch(String::isEmpty));
        return table(values);
    }

    private Table table(List<Column> values) {
        List<Column> columns = new ArrayList<>(names);
        columns.addAll(values);
        return new Table(
                columns.stream().map(Column::head).toList(),
                rows.stream()
                        .map(row -> columns.stream()
                                .map(column -> column.value().apply(row))
                                .toList())
                        .toList());
    }

    private String verdict(Row row) {
        if (row.status() != Status.OK) {
            return row.status().label();
        }
        List<String> words = new ArrayList<>();
        if (row.ratio() != null) {
            words.add(row.ratio().verdict().label());
            if (row.ratio().gate() == Gate.Outcome.FAIL) {
                words.add("FAILS THE GATE");
            }
        } else if (isBaseline(row)) {
            words.add("baseline");
        }
        if (Boolean.FALSE.equals(row.settled())) {
            words.add("not settled");
        }
        return String.join(", ", words);
    }

    static String score(Row row) {
        return row.score() == null ? "" : Numbers.significant(row.score(), digits(row.low(), row.high()));
    }

    /** The interval is symmetric on the log scale, so a wide one is given as a factor. */
    private static String margin(Row row) {
        if (row.low() == null || row.high() == null) {
            return "";
        }
        double factor = Math.sqrt(row.high() / row.low());
        return factor >= 2
                ? Numbers.significant(factor, 2) + "x"
                : Numbers.decimals(Math.ceil(100 * (factor - 1)), 0) + "%";
    }

    static String ratio(Row.Ratio ratio) {
        return Numbers.significant(ratio.estimate(), digits(ratio.low(), ratio.high()));
    }

    static String interval(Row.Ratio ratio) {
        if (ratio.low() == null || ratio.high() == null) {
            return "";
        }
        // A third digit near 1 shows on which side of it a bound lies.
        return bound(ratio.low(), ratio) + " to " + bound(ratio.high(), ratio);
    }

    private static String bound(double value, Row.Ratio ratio) {
        return value > 0.9 && value < 1.1
                ? Numbers.decimals(value, 2)
                : Numbers.significant(value, digits(ratio.low(), ratio.high()));
    }

    /** Only the digits that the interval supports. */
    private static int digits(@Nullable Double low, @Nullable Double high) {
        return low != null && high != null && high / low < 1.25 ? 3 : 2;
    }

    static String bytes(@Nullable Double bytes) {
        if (bytes == null) {
            return "";
        }
        return Numbers.decimals(bytes, bytes >= 100 || Math.abs(bytes - Math.rint(bytes)) < 0.1 ? 0 : 1);
    }
}
