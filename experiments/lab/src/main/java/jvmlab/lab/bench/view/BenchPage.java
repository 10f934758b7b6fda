package jvmlab.lab.bench.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.Words;
import jvmlab.lab.bench.analysis.GateFindings;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Roster;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.measure.Bench;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** The results of {@code bench} and {@code compare}. */
public final class BenchPage {
    record Output(
            List<Row> cells,
            @Nullable Gate gate,
            GateFindings.@Nullable Ruling ruling,
            Roster roster,
            List<String> missing,
            List<String> notes) {}

    record Planned(List<Row> cells, long leastSeconds, long mostSeconds) {}

    private BenchPage() {}

    public static Page of(Results results) {
        return page("Benchmarks", results, true);
    }

    /** For several runs together, of which some have a gate of their own. */
    static Page of(Results all, List<Results> gatedApart) {
        Page page = of(all);
        List<Block> blocks = new ArrayList<>(page.blocks());
        gatedApart.forEach(
                run -> blocks.addAll(new GateSummary(run, GateFindings.of(run).orElseThrow())
                        .headline()
                        .plain()));
        return new Page(page.name(), page.title(), blocks, page.csv(), page.json());
    }

    /** A page for each matrix. */
    public static List<Page> byFamily(Results results) {
        return results.sections().stream()
                .collect(groupingBy(section -> section.heading().family(), LinkedHashMap::new, toList()))
                .entrySet()
                .stream()
                .map(family -> page(family.getKey(), results.with(family.getValue()), false))
                .toList();
    }

    /** A page that is {@code alone} opens with the ruling of its gate. In a report, each chapter ends with it. */
    private static Page page(String title, Results results, boolean alone) {
        Optional<GateFindings> gate = GateFindings.of(results);
        Optional<GateSummary> summary = gate.map(findings -> new GateSummary(results, findings));
        List<Block> blocks = new ArrayList<>();
        summary.filter(_ -> alone).ifPresent(found -> blocks.add(found.headline()));
        boolean spansJdks = false;
        for (Results.Section section : results.sections()) {
            var table = new BenchTable(section);
            spansJdks |= table.spansJdks();
            blocks.add(new Block.Heading(section.heading().title()));
            blocks.add(new Block.Paragraph(
                    (Objects.toString(section.heading().question(), "") + " " + BenchFinding.of(section, table))
                            .strip()));
            blocks.addAll(BenchFigures.of(section));
            if (table.spansJdks()) {
                blocks.add(BenchOverview.of(table));
                blocks.add(new Block.Paragraph("Each cell, with its interval:"));
            }
            blocks.add(table.measured());
            reasons(section, table).ifPresent(blocks::add);
            blocks.addAll(BenchDetails.of(section, table));
        }
        List<String> notes = new ArrayList<>(gate.isEmpty() ? BenchFinding.roster(results.roster()) : List.of());
        notes.addAll(results.missing());
        notes.addAll(results.notes());
        if (results.rows().stream().anyMatch(row -> row.ratio() != null)) {
            notes.add("A ratio is time per operation over the baseline's. Intervals are 95%; `same` is within "
                    + results.tolerances().stream().map(Percentage::of).collect(joining(" or ")) + ".");
        }
        if (spansJdks) {
            notes.add(
                    "Side by side, a cell has its score and then its ratio on that JDK; ? is undecided, and ~ has a"
                            + " doubt that stands under the table. The JDKs were not measured by turns, so small differences between them mean little.");
        }
        blocks.add(new Block.Bullets(notes));
        summary.filter(_ -> !alone)
                .ifPresent(found -> blocks.addAll(found.headline().plain()));
        summary.ifPresent(found -> blocks.add(new Block.Paragraph(found.closing())));
        String name = Words.slug(title);
        return new Page(
                name.isEmpty() ? "benchmarks" : name,
                title,
                blocks,
                BenchCsv.of(results.sections()),
                new Output(
                        results.rows(),
                        results.gate(),
                        gate.map(GateFindings::ruling).orElse(null),
                        results.roster(),
                        results.missing(),
                        results.notes()));
    }

    /** What {@code --dry-run} prints. */
    public static Page of(Bench.Preview preview) {
        List<Block> blocks = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        for (Results.Section section : preview.sections()) {
            var table = new BenchTable(section);
            blocks.addAll(List.of(new Block.Heading(section.heading().title()), table.planned()));
            reasons(section, table).ifPresent(blocks::add);
            rows.addAll(section.rows());
        }
        String least = Numbers.duration(preview.least());
        String most = Numbers.duration(preview.most());
        blocks.add(new Block.Paragraph(rows.size() + " cells. Expected time: "
                + (least.equals(most) ? "about " + least : least + " to " + most)
                + ", or more if a benchmark is slow to set up or to settle."));
        return new Page(
                "plan",
                "Plan",
                blocks,
                BenchCsv.of(preview.sections()),
                new Planned(rows, preview.least().toSeconds(), preview.most().toSeconds()));
    }

    /** What {@code -l} prints: the name of each benchmark, as JMH lists them. */
    static Page names(Bench.Preview preview) {
        List<String> names = preview.sections().stream()
                .flatMap(section -> section.rows().stream())
                .map(Row::benchmark)
                .distinct()
                .toList();
        Table table = Table.of(
                List.of(Table.left("benchmark")), names.stream().map(List::of).toList());
        return new Page("names", "Benchmarks", List.of(table), table, Map.of("benchmarks", names));
    }

    /** Each reason once, with the first row that it applies to. */
    private static Optional<Block> reasons(Results.Section section, BenchTable table) {
        Map<String, List<Row>> byReason = new LinkedHashMap<>();
        for (Row row : section.rows()) {
            Row.State state = row.state();
            String label = state.status() == Status.OK
                    ? BenchTable.doubt(row)
                    : state.status().label();
            Stream.concat(
                            Stream.ofNullable(state.reason()).map(reason -> label + ": " + reason),
                            state.remarks().stream())
                    .forEach(reason -> byReason.computeIfAbsent(reason, key -> new ArrayList<>())
                            .add(row));
        }
        List<String> reasons = byReason.entrySet().stream()
                .map(reason -> table.name(reason.getValue().get(0))
                        + (reason.getValue().size() > 1
                                ? " and " + (reason.getValue().size() - 1) + " more"
                                : "")
                        + ": " + reason.getKey())
                .toList();
        return reasons.isEmpty() ? Optional.empty() : Optional.of(new Block.Bullets(reasons));
    }
}
