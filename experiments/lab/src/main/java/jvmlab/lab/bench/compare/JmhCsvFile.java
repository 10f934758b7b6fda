package jvmlab.lab.bench.compare;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.analysis.Series;
import jvmlab.lab.bench.analysis.Tabulation;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MappingIterator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvReadFeature;
import tools.jackson.dataformat.csv.CsvSchema;

/** Reads what JMH writes with {@code -rf csv} or {@code scsv}, in any locale, also after a spreadsheet has saved it. */
final class JmhCsvFile {
    private static final Pattern HEADER = Pattern.compile(
            "^(?=.*\\bBenchmark\\b)(?=.*\\bScore\\b).*?\\b(?:Benchmark|Mode)[\"\\h&&[^\\t]]*([,;\\t|])",
            Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
    private static final String PARAM = "param:";
    private static final double JMH_LEVEL = 0.001;

    /** JMH pools the iterations of all forks, which makes its standard error up to this many times too small. */
    private static final double POOLING = 3;

    /** The file may come from a single fork, whose iterations show nothing of how forks differ. */
    private static final double UNSEEN_SPREAD = 0.05;

    private static final int MOST_FREEDOM = 4;

    /** JMH writes six decimals whatever the unit, so in s/op a microsecond has one digit. */
    private static final int JMH_DECIMALS = 6;

    private final List<String> header;
    private final char decimalMark;

    private JmhCsvFile(List<String> header, char decimalMark) {
        this.header = header;
        this.decimalMark = decimalMark;
    }

    static List<Series> parse(String text) {
        Matcher start = HEADER.matcher(text);
        if (!start.find()) {
            throw new InputException("it is neither JMH's JSON nor its CSV. Run JMH with -rf json.");
        }
        List<List<String>> lines;
        try (MappingIterator<List<String>> rows = new CsvMapper()
                .readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator(start.group(1).charAt(0)))
                .withFeatures(CsvReadFeature.WRAP_AS_ARRAY, CsvReadFeature.TRIM_SPACES)
                .readValues(text.substring(start.start()))) {
            lines = rows.readAll();
        } catch (JacksonException e) {
            throw new InputException(
                    "it is not valid CSV: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
        List<String> header = lines.get(0).stream().map(String::strip).toList();
        var untyped = new JmhCsvFile(header, '.');
        // A row with one value is a title or a remark, and files that were joined repeat the header.
        List<List<String>> rows = lines.stream()
                .filter(line -> line.stream().filter(value -> !value.isBlank()).count() > 1)
                .filter(line -> !untyped.field(line, "benchmark").equalsIgnoreCase("benchmark"))
                .toList();
        boolean commas =
                rows.stream().anyMatch(row -> untyped.field(row, "score").contains(","));
        boolean points =
                rows.stream().anyMatch(row -> untyped.field(row, "score").contains("."));
        return new JmhCsvFile(header, commas && !points ? ',' : '.').series(rows);
    }

    private List<Series> series(List<List<String>> rows) {
        // A secondary result is a row of its own, named benchmark:metric.
        Map<CellId, Double> bytes = new HashMap<>();
        rows.stream()
                .filter(row -> field(row, "benchmark").endsWith("gc.alloc.rate.norm"))
                .forEach(row -> bytes.put(id(row), number(row, "score")));
        List<Series> series = new ArrayList<>();
        for (List<String> row : rows) {
            if (!field(row, "benchmark").contains(":")) {
                series.add(series(row, bytes.get(id(row))));
            }
        }
        return series;
    }

    private Series series(List<String> row, @Nullable Double bytesPerOp) {
        String unit = field(row, "unit").toLowerCase(Locale.ROOT);
        double score = number(row, "score");
        double samples = number(row, "samples");
        double error = number(row, "score error");
        if (!JmhJsonFile.usable(score)) {
            String reason = score == 0
                    ? "its score is 0 at the six decimals of JMH's CSV. Run JMH with -rf json, or with another -tu"
                    : "the file has no score for it";
            var failed = Row.State.of(Status.FAILED, reason, null);
            return Series.ofFile(
                    new Row(id(row), Row.Release.UNKNOWN, failed, Row.Measured.NOTHING), null, 0, List.of(), Map.of());
        }
        double halfDigit = halfOfLastDigit(field(row, "score"));
        double rounding = Math.log(score / (score - halfDigit));
        Double bytes = bytesPerOp == null || bytesPerOp.isNaN() ? null : bytesPerOp;
        Sample sample = null;
        Row.Measured measured = Row.Measured.withoutInterval(score, unit, bytes);
        if (samples >= StoppingRule.MIN_FORKS && Double.isFinite(error)) {
            double spread = POOLING * error / Sample.quantile(samples - 1, JMH_LEVEL) / score;
            sample = new Sample(
                    Math.log(Unit.parse(unit).cost(score)),
                    spread * spread + UNSEEN_SPREAD * UNSEEN_SPREAD,
                    Math.min(MOST_FREEDOM, samples - 1));
            measured = Row.Measured.within(
                    Tabulation.inUnit(sample.interval(StoppingRule.ALPHA).widened(rounding), unit), unit, bytes, null);
        }
        var state = Row.State.of(Status.OK, null, null);
        return Series.ofFile(
                new Row(id(row), Row.Release.UNKNOWN, state, measured),
                sample,
                rounding,
                bytes == null ? List.of() : List.of(bytes),
                Map.of());
    }

    /** A spreadsheet drops the zeros at the end, so fewer than JMH's decimals do not mean a coarser number. */
    private static double halfOfLastDigit(String number) {
        return Math.pow(10, -Math.max(JMH_DECIMALS, new BigDecimal(number.replace(',', '.')).scale())) / 2;
    }

    private CellId id(List<String> row) {
        Map<String, String> params = new TreeMap<>();
        for (int i = 0; i < Math.min(header.size(), row.size()); i++) {
            if (header.get(i).toLowerCase(Locale.ROOT).startsWith(PARAM)
                    && !row.get(i).isBlank()) {
                // A spreadsheet saves a boolean in capitals.
                String value = row.get(i).strip();
                params.put(
                        header.get(i).substring(PARAM.length()).strip(),
                        value.matches("TRUE|FALSE") ? value.toLowerCase(Locale.ROOT) : value);
            }
        }
        return new CellId(
                field(row, "benchmark").replaceFirst(":.*", ""),
                params,
                field(row, "mode").toLowerCase(Locale.ROOT),
                (int) number(row, "threads"),
                null,
                null,
                null);
    }

    private String field(List<String> row, String name) {
        for (int i = 0; i < header.size(); i++) {
            if (header.get(i).replaceFirst(" *\\(.*", "").equalsIgnoreCase(name)) {
                if (i >= row.size() || row.stream().skip(header.size()).anyMatch(value -> !value.isBlank())) {
                    throw new InputException("the row of " + row.get(0) + " has " + row.size() + " values for "
                            + header.size() + " columns.");
                }
                return row.get(i).strip();
            }
        }
        throw new InputException("it has no column `" + name + "`, which JMH's CSV has.");
    }

    private double number(List<String> row, String name) {
        String text = field(row, name);
        if (text.isEmpty() || text.equalsIgnoreCase("NaN")) {
            return Double.NaN;
        }
        if (!NUMBER.matcher(text).matches() || text.indexOf(decimalMark == ',' ? '.' : ',') >= 0) {
            throw new InputException("the " + name + " `" + text + "` of " + field(row, "benchmark")
                    + " is not a plain number. Save the file without thousands separators.");
        }
        return Double.parseDouble(text.replace(',', '.'));
    }
}
