package jvmlab.lab.bench.view;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.bench.compare.JmhExport;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;
import jvmlab.lab.page.render.Csv;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.RunFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** JMH's {@code -rf} and {@code -rff}: one more copy of the results, in one of its formats. */
final class JmhResultFile {
    enum Kind {
        JSON,
        CSV,
        SCSV,
        TEXT
    }

    @Option(
            names = "-rf",
            paramLabel = "FORMAT",
            description = "Also write the results as JMH does: json, csv, scsv or text.")
    private @Nullable Kind kind;

    @Option(names = "-rff", paramLabel = "FILE", description = "The file for -rf. Default: jmh-result.FORMAT.")
    private @Nullable Path file;

    private Kind kind() {
        return Objects.requireNonNullElse(kind, Kind.CSV);
    }

    private Optional<Path> path() {
        return kind == null && file == null
                ? Optional.empty()
                : Optional.of(Objects.requireNonNullElse(
                        file, Path.of("jmh-result." + kind().name().toLowerCase(Locale.ROOT))));
    }

    /** Before the run, so that none is wasted. */
    void check() {
        path().filter(path -> Files.isDirectory(path)
                        || !Files.isDirectory(path.toAbsolutePath().resolveSibling("")))
                .ifPresent(path -> {
                    throw new InputException("-rff " + path + " must be a file in a folder that exists.");
                });
    }

    void write(Path runFolder) {
        path().ifPresent(path -> {
            try {
                Files.writeString(
                        path,
                        text(JmhExport.of(StoredRun.read(List.of(new RunFolder(runFolder)))
                                .comparisons())));
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot write " + path, e);
            }
        });
    }

    private String text(JsonNode results) {
        Table table = table(results);
        return switch (kind()) {
            case JSON -> Json.pretty(results);
            case CSV -> Csv.render(table, ',');
            case SCSV -> Csv.render(table, ';');
            case TEXT -> Format.TEXT.render(new Page("", "", List.of(table), table, results));
        };
    }

    private static Table table(JsonNode results) {
        List<String> params = results.valueStream()
                .flatMap(result -> result.path("params").propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .sorted()
                .toList();
        List<Table.Column> columns = new ArrayList<>(
                Table.fields("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error (99.9%)", "Unit"));
        params.forEach(param -> columns.add(Table.left("Param: " + param)));
        List<List<String>> lines = new ArrayList<>();
        for (JsonNode result : results) {
            lines.add(line(result, "", result.get("primaryMetric"), params));
            result.get("secondaryMetrics")
                    .forEachEntry((name, metric) -> lines.add(line(result, ":" + name, metric, params)));
        }
        return Table.of(columns, lines);
    }

    private static List<String> line(JsonNode result, String suffix, JsonNode metric, List<String> params) {
        List<String> line = new ArrayList<>(List.of(
                result.get("benchmark").asString() + suffix,
                result.get("mode").asString(),
                result.get("threads").asString(),
                String.valueOf(metric.get("rawData").size()),
                number(metric.get("score")),
                number(metric.get("scoreError")),
                metric.get("scoreUnit").asString()));
        params.forEach(param -> line.add(result.path("params").path(param).asString("")));
        return line;
    }

    /** With JMH's six decimals, or more where those would hold too few digits. */
    private static String number(JsonNode value) {
        double number = value.asDouble();
        if (!Double.isFinite(number)) {
            return "NaN";
        }
        return number == 0 || Math.abs(number) >= 0.1 ? Numbers.decimals(number, 6) : Numbers.significant(number, 6);
    }
}
