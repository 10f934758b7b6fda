package jvmlab.lab.bench.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jvmlab.lab.bench.analysis.Details;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Table;
import org.jspecify.annotations.Nullable;

/** What stands under a table of scores: percentiles, JMH's secondary results, and the files that its cells have left. */
final class BenchDetails {
    private static final List<String> SHOWN = List.of("50.0", "90.0", "99.0", "99.9", "99.99", "100.0");
    private static final int MOST_FILES = 12;

    private BenchDetails() {}

    static List<Block> of(Results.Section section, BenchTable table) {
        List<List<String>> percentiles = new ArrayList<>();
        List<List<String>> secondary = new ArrayList<>();
        List<String> files = new ArrayList<>();
        for (Row row : section.rows()) {
            Details details = row.details();
            String name = table.name(row);
            percentiles.addAll(percentiles(name, details.percentiles(), row));
            for (Details.Result result : details.secondary()) {
                percentiles.addAll(percentiles(name + ": " + result.name(), result.percentiles(), row));
                secondary.add(List.of(
                        name,
                        result.name(),
                        figure(result.score()),
                        result.unit(),
                        figure(result.perOp()),
                        figure(result.perIteration())));
            }
            details.profiles()
                    .forEach(profile -> files.add(name + " under the profiler " + profile.profiler()
                            + (profile.failure() == null ? "" : " FAILED (" + profile.failure() + ")") + ": "
                            + profile.log()));
            Stream.ofNullable(details.printed()).forEach(file -> files.add(name + " printed: " + file));
        }
        List<Block> blocks = new ArrayList<>();
        if (!percentiles.isEmpty()) {
            List<Table.Column> columns = new ArrayList<>(List.of(Table.left("Benchmark")));
            SHOWN.forEach(name ->
                    columns.add(Table.right(name.equals("100.0") ? "Max" : "p" + name.replaceFirst("\\.0$", ""))));
            columns.add(Table.left("Unit"));
            blocks.addAll(List.of(
                    new Block.Paragraph("The time of single operations, from the samples of all forks:"),
                    Table.of(columns, percentiles)));
        }
        if (!secondary.isEmpty()) {
            blocks.add(new Block.Paragraph("The methods of groups, counters, and what profilers measured:"));
            blocks.add(Table.of(
                            List.of(
                                    Table.left("Benchmark"),
                                    Table.left("Result"),
                                    Table.right("Score"),
                                    Table.left("Unit"),
                                    Table.right("Per op"),
                                    Table.right("Per iteration")),
                            secondary)
                    .withoutEmptyColumns());
        }
        if (!files.isEmpty()) {
            blocks.add(new Block.Paragraph("Output, in the run folder"
                    + (files.size() > MOST_FILES ? " (the JSON names all " + files.size() + " files):" : ":")));
            blocks.add(new Block.Verbatim(files.stream().limit(MOST_FILES).toList()));
        }
        return blocks;
    }

    /** One line, or none. */
    private static List<List<String>> percentiles(String name, @Nullable Map<String, Double> percentiles, Row row) {
        if (percentiles == null) {
            return List.of();
        }
        List<String> line = new ArrayList<>(List.of(name));
        SHOWN.forEach(key -> line.add(figure(percentiles.get(key))));
        line.add(String.valueOf(row.measured().unit()));
        return List.of(line);
    }

    private static String figure(@Nullable Double value) {
        return value == null ? "" : Numbers.significant(value, 3);
    }
}
