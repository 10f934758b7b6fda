package jvmlab.lab.bench.view;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jvmlab.lab.bench.analysis.Details;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Table;
import org.jspecify.annotations.Nullable;

/** Benchmark results for spreadsheets: a row for each cell, and a column for each parameter, percentile and secondary result. */
final class BenchCsv {
    private BenchCsv() {}

    static Table of(List<Results.Section> sections) {
        List<String> params = sections.stream()
                .flatMap(section -> section.rows().stream())
                .flatMap(row -> row.params().keySet().stream())
                .distinct()
                .sorted()
                .toList();
        List<Table.Column> columns = new ArrayList<>(Table.fields(
                "table",
                "benchmark",
                "jdk",
                "variant",
                "jar",
                "mode",
                "threads",
                "status",
                "score",
                "low",
                "high",
                "unit",
                "bytesPerOp",
                "share",
                "forks",
                "settled",
                "ratio",
                "ratioLow",
                "ratioHigh",
                "verdict",
                "baseline",
                "gate",
                "reason",
                "doubt"));
        params.forEach(param -> columns.add(Table.left("param:" + param)));
        List<String> extras = sections.stream()
                .flatMap(section -> section.rows().stream())
                .flatMap(row -> extras(row).keySet().stream())
                .distinct()
                .toList();
        extras.forEach(name -> columns.add(Table.left(name)));
        List<List<String>> lines = new ArrayList<>();
        for (Results.Section section : sections) {
            for (Row row : section.rows()) {
                Row.Ratio ratio = row.ratio();
                List<@Nullable Object> values = new ArrayList<>(Arrays.<@Nullable Object>asList(
                        section.heading().title(),
                        row.benchmark(),
                        row.release().jdk(),
                        row.variant(),
                        row.jar(),
                        row.mode(),
                        row.threads(),
                        row.state().status().label(),
                        row.measured().score(),
                        row.measured().low(),
                        row.measured().high(),
                        row.measured().unit(),
                        row.measured().bytesPerOp(),
                        row.measured().share(),
                        row.state().forks(),
                        row.state().settled()));
                values.addAll(
                        ratio == null
                                ? Arrays.asList(new Object[6])
                                : Arrays.<@Nullable Object>asList(
                                        ratio.estimate(),
                                        ratio.low(),
                                        ratio.high(),
                                        ratio.verdict().label(),
                                        ratio.baseline(),
                                        ratio.gate() == null
                                                ? null
                                                : ratio.gate().label()));
                values.add(row.state().reason());
                values.add(
                        row.state().doubt() == null ? null : row.state().doubt().label());
                params.forEach(param -> values.add(row.params().get(param)));
                Map<String, @Nullable Object> own = extras(row);
                extras.forEach(name -> values.add(own.get(name)));
                lines.add(values.stream().map(BenchCsv::field).toList());
            }
        }
        return Table.of(columns, lines);
    }

    /** The values that only some runs have, by the name of their column. */
    private static Map<String, @Nullable Object> extras(Row row) {
        Map<String, @Nullable Object> extras = new LinkedHashMap<>();
        if (row.bytesChange() != null && row.bytesChange().gate() != null) {
            extras.put("bytesGate", row.bytesChange().gate().label());
        }
        addPercentiles("", row.details().percentiles(), extras);
        for (Details.Result result : row.details().secondary()) {
            String name = "secondary:" + result.name();
            extras.put(name, result.score());
            extras.put(name + ":unit", result.unit());
            if (result.perOp() != null) {
                extras.put(name + ":perOp", result.perOp());
            }
            addPercentiles(name + ":", result.percentiles(), extras);
        }
        return extras;
    }

    private static void addPercentiles(
            String prefix, @Nullable Map<String, Double> percentiles, Map<String, @Nullable Object> extras) {
        if (percentiles != null) {
            percentiles.forEach((name, value) -> extras.put(prefix + "p" + name, value));
        }
    }

    /** Seven digits are more than any measurement has, and are the same on every JDK that prints them. */
    private static String field(@Nullable Object value) {
        return value instanceof Double number
                ? Numbers.exact(new BigDecimal(number, MathContext.DECIMAL32))
                : Objects.toString(value, "");
    }
}
