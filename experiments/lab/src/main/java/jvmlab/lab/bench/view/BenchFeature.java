package jvmlab.lab.bench.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jvmlab.lab.bench.analysis.GateFindings;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.bench.record.Shard;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.command.Feature;
import jvmlab.lab.report.Chapter;
import jvmlab.lab.report.ReportPart;
import jvmlab.lab.report.Setup;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.RunFolder;
import org.jspecify.annotations.Nullable;

/** Registers {@code bench} and {@code compare}, and gives a report a chapter for each matrix. */
public final class BenchFeature implements Feature {
    @Override
    public List<Class<?>> commands() {
        return List.of(BenchCommand.class, CompareCommand.class);
    }

    @Override
    public ReportPart read(List<RunFolder> folders) {

        List<StoredRun> runs = StoredRun.each(folders);
        StoredRun run = StoredRun.together(runs);
        Results results = Results.of(run, Shard.WHOLE);
        // Runs with different gates share their tables, but each still has to keep its own limits.
        List<Results> gatedApart = runs.stream()
                .filter(one -> one.gate() != null && run.gate() == null)
                .map(one -> Results.of(one, Shard.WHOLE))
                .toList();
        boolean none = results.sections().isEmpty() && results.missing().isEmpty();
        Map<String, @Nullable Object> json =
                new HashMap<>(Map.of("cells", results.rows(), "missing", results.missing(), "notes", results.notes()));
        json.put("gate", results.gate());
        json.put("ruling", GateFindings.of(results).map(GateFindings::ruling).orElse(null));
        json.put("roster", results.roster());
        return new ReportPart(
                BenchPage.byFamily(results).stream().map(Chapter::ofSections).toList(),
                none ? List.of() : List.of(BenchPage.of(results, gatedApart)),
                json,
                run.comparisons().stream().flatMap(BenchFeature::setups).toList(),
                gatedApart.stream()
                        .map(Results::completion)
                        .reduce(results.completion(), Completion::and)
                        .and(new Completion(false, false, false, run.missing())));
    }

    private static Stream<Setup> setups(ComparisonRecord comparison) {
        return comparison.sides().stream()
                .map(cell -> new Setup(
                        comparison.machine(),
                        cell.jdk(),
                        Labels.className(cell.id().benchmark()),
                        Objects.toString(cell.id().variant(), ""),
                        cell.flags()));
    }
}
