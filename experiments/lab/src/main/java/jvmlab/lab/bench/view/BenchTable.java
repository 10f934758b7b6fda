package jvmlab.lab.bench.view;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static jvmlab.lab.page.Table.left;
import static jvmlab.lab.page.Table.right;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import jvmlab.lab.bench.analysis.AcrossJdks;
import jvmlab.lab.bench.analysis.Doubt;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Table;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.RatioVerdict;
import org.jspecify.annotations.Nullable;

/** One table of benchmark results. It has a column only for what tells its rows apart. */
final class BenchTable {
    /**
     * A column that tells rows apart.
     *
     * @param axis what it shows, as {@link CellId#on} names it; empty if cells cannot be compared along it
     * @param lead goes before its value in a sentence, as "size " does before 10
     */
    record Name(String axis, String lead, Table.Column head, Function<Row, String> value) {}

    private record Column(Table.Column head, Function<Row, String> value) {}

    private final Results.Section section;
    private final List<Row> rows;
    private final List<Name> names = new ArrayList<>();
    private final List<Name> varying;
    private final boolean spansJdks;
    private final List<AcrossJdks> acrossJdks;
    private final Set<CellId> baselines;
    private final boolean oneClass;

    BenchTable(Results.Section section) {
        this.section = section;
        this.rows = section.rows();
        spansJdks = section.spansJdks();
        acrossJdks = AcrossJdks.of(section);
        boolean ambiguous = distinct(row -> Labels.shortName(row.benchmark())) < distinct(Row::benchmark);
        names.add(new Name(
                CellId.BENCHMARK,
                "",
                left("Benchmark"),
                row -> ambiguous ? row.benchmark() : Labels.shortName(row.benchmark())));
        rows.stream()
                .flatMap(row -> row.params().keySet().stream())
                .distinct()
                .sorted()
                .forEach(param -> names.add(new Name(
                        param, param + " ", right(param), row -> row.params().getOrDefault(param, ""))));
        nameIfVaries("", "", "Mode", CellId::mode);
        if (rows.stream().anyMatch(row -> row.threads() != 1)) {
            names.add(new Name("", "Threads ", right("Threads"), row -> String.valueOf(row.threads())));
        }
        nameIfVaries(CellId.JDK, "JDK ", "JDK", CellId::jdk);
        nameIfVaries(CellId.VARIANT, "", "Variant", CellId::variant);
        nameIfVaries(CellId.JAR, "", "From", CellId::jar);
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

    private void nameIfVaries(String axis, String lead, String title, Function<CellId, @Nullable String> part) {
        Function<Row, String> value = row -> Objects.toString(part.apply(row.id()), "");
        if (distinct(value) > 1) {
            names.add(new Name(axis, lead, left(title), value));
        }
    }

    /** Names a row by its benchmark, and by whatever else differs between the table's rows. */
    String name(Row row) {
        return nameWithout(null, row);
    }

    /** What the rows that differ only in this parameter have in common. */
    String nameWithout(@Nullable String parameter, Row row) {
        String rest = rest(parameter, row);
        return benchmark(row) + (rest.isEmpty() ? "" : ", " + rest);
    }

    /** The subject of a sentence that stands apart from the table. Of two builds, the second is understood. */
    String subject(Row row) {
        boolean twoBuilds = section.axis().equals(CellId.JAR) && distinct(any -> String.valueOf(any.jar())) <= 2;
        String rest = rest(twoBuilds ? CellId.JAR : null, row);
        return (benchmark(row).matches("[\\w.]+") ? "`" + benchmark(row) + "`" : benchmark(row))
                + (rest.isEmpty() ? "" : " (" + rest + ")");
    }

    /** The method alone, where the table has several and they are all of one class. */
    String brief(Row row) {
        return oneClass ? row.benchmark().substring(row.benchmark().lastIndexOf('.') + 1) : benchmark(row);
    }

    private String benchmark(Row row) {
        return names.get(0).value().apply(row);
    }

    /** Reads well in a sentence, and holds for the row's like on the other JDKs too. */
    String nameInSentence(Row row) {
        String rest = rest(spansJdks ? CellId.JDK : null, row);
        return brief(row) + (rest.isEmpty() ? "" : " (" + rest + ")");
    }

    private String rest(@Nullable String withoutAxis, Row row) {
        return varying.stream()
                .filter(name -> !name.axis().equals(withoutAxis)
                        && !name.value().apply(row).isEmpty())
                .map(name -> name.lead() + name.value().apply(row))
                .collect(joining(", "));
    }

    boolean isBaseline(Row row) {
        return baselines.contains(row.id());
    }

    boolean spansJdks() {
        return spansJdks;
    }

    List<AcrossJdks> acrossJdks() {
        return acrossJdks;
    }

    List<Name> namesWithoutJdk() {
        return names.stream().filter(name -> !name.axis().equals(CellId.JDK)).toList();
    }

    /** The cells, before they are measured. */
    Table planned() {
        return table(
                List.of(new Column(
                        left("Status"),
                        row -> row.state().status() == Status.OK
                                ? "planned"
                                : row.state().status().label())),
                row -> List.of());
    }

    Table measured() {
        List<Column> values = new ArrayList<>(List.of(
                new Column(right("Score"), BenchTable::score),
                new Column(
                        left("Unit"),
                        row -> row.measured().score() == null
                                ? ""
                                : String.valueOf(row.measured().unit())),
                new Column(right("+/-"), BenchTable::margin),
                new Column(right("B/op"), row -> bytes(row.measured().bytesPerOp()))));
        Heading.Share share = section.heading().share();
        if (share != null) {
            values.add(new Column(
                    right(share.title()),
                    row -> row.measured().share() == null
                            ? ""
                            : Numbers.decimals(100 * row.measured().share(), 1) + "%"));
        }
        values.add(new Column(
                right("Forks"),
                row -> row.measured().score() == null
                        ? ""
                        : Numbers.exact(row.state().forks())));
        values.add(new Column(right("Ratio"), row -> row.ratio() == null ? "" : ratio(row.ratio()) + "x"));
        values.add(new Column(left("95% interval"), row -> row.ratio() == null ? "" : interval(row.ratio())));
        values.add(new Column(left("Verdict"), this::verdict));
        values.removeIf(column -> rows.stream().map(column.value()).allMatch(String::isEmpty));
        // A row that needs attention has a verdict, so that column is then there, and is the last.
        int last = names.size() + values.size() - 1;
        return table(values, row -> alerts(row, last));
    }

    private Table table(List<Column> values, Function<Row, List<Table.Alert>> alerts) {
        List<Column> columns = new ArrayList<>();
        names.forEach(name -> columns.add(new Column(name.head(), name.value())));
        columns.addAll(values);
        boolean namesJdk = namesWithoutJdk().size() < names.size();
        return new Table(
                columns.stream().map(Column::head).toList(),
                rows.stream()
                        .map(row -> new Table.Line(
                                columns.stream()
                                        .map(column -> column.value().apply(row))
                                        .toList(),
                                namesJdk && row.release().jdk() != null
                                        ? List.of(row.release().jdk())
                                        : List.of(),
                                alerts.apply(row)))
                        .toList());
    }

    private static List<Table.Alert> alerts(Row row, int column) {
        if (row.state().status() != Status.OK) {
            return List.of(new Table.Alert(
                    column, row.state().status().label(), row.state().status() == Status.FAILED));
        }
        List<Table.Alert> alerts = new ArrayList<>();
        Row.Ratio ratio = row.ratio();
        if (ratio != null && ratio.verdict() == RatioVerdict.UNDECIDED) {
            alerts.add(new Table.Alert(column, ratio.verdict().label(), false));
        }
        if (row.has(Gate.Outcome.FAIL)) {
            alerts.add(new Table.Alert(column, "fails the gate", true));
        }
        if (row.unsettled()) {
            alerts.add(new Table.Alert(column, doubt(row), false));
        }
        return List.copyOf(alerts);
    }

    private String verdict(Row row) {
        if (row.state().status() != Status.OK) {
            return row.state().status().label();
        }
        List<String> words = new ArrayList<>();
        if (row.ratio() != null) {
            words.add(row.ratio().verdict().label());
            if (row.has(Gate.Outcome.FAIL)) {
                words.add("FAILS THE GATE");
            } else if (row.has(Gate.Outcome.UNKNOWN)) {
                words.add("gate cannot tell");
            }
        } else if (isBaseline(row)) {
            words.add("baseline");
        }
        if (row.unsettled()) {
            words.add(doubt(row));
        }
        return String.join(", ", words);
    }

    /** Empty if it has none. */
    static String doubt(Row row) {
        Doubt doubt = row.state().doubt();
        return doubt == null ? "" : doubt.label().replace('-', ' ');
    }

    static String score(Row row) {
        return row.measured().score() == null
                ? ""
                : Numbers.significant(
                        row.measured().score(),
                        digits(row.measured().low(), row.measured().high()));
    }

    /** The interval is symmetric on the log scale, so a wide one is given as a factor. */
    private static String margin(Row row) {
        if (row.measured().low() == null || row.measured().high() == null) {
            return "";
        }
        double factor = Math.sqrt(row.measured().high() / row.measured().low());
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
        int digits = digits(ratio.low(), ratio.high());
        return Numbers.ratio(ratio.low(), digits) + " to " + Numbers.ratio(ratio.high(), digits);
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
