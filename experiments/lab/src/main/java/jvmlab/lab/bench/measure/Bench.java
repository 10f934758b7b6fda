package jvmlab.lab.bench.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.Hash;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Tabulation;
import jvmlab.lab.bench.compare.JmhExport;
import jvmlab.lab.bench.jmh.Build;
import jvmlab.lab.bench.jmh.Hosts;
import jvmlab.lab.bench.jmh.JmhJar;
import jvmlab.lab.bench.plan.Budget;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.plan.Comparison;
import jvmlab.lab.bench.plan.Effort;
import jvmlab.lab.bench.plan.Planner;
import jvmlab.lab.bench.plan.Preflight;
import jvmlab.lab.bench.plan.Request;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.bench.record.Manifest;
import jvmlab.lab.bench.record.Pairing;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.jvm.Bundled;
import jvmlab.lab.jvm.InputFiles;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.results.Machine;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RecordName;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** One run of benchmarks: planned and checked when it is made, and measured on request. */
public final class Bench implements Measurement<Results> {
    private final Hosts hosts = new Hosts();
    private final List<Item> items = new ArrayList<>();
    private final boolean compilerBlackholes;
    private final Budget budget;
    private final Manifest manifest;
    private final List<String> notes;
    private final Profiling profiling;
    private final InputFiles inputs = new InputFiles();

    private record Item(Comparison comparison, String name, ComparisonRecord unmeasured) {}

    /**
     * What a run would measure.
     *
     * @param least if every answer comes at once
     * @param most if the whole budget is needed
     */
    public record Preview(List<Results.Section> sections, Duration least, Duration most) {}

    /** Throws {@link InputException} for all that can be found wrong without measuring. */
    public Bench(Request request, List<Jdk> jdks) {
        boolean builtIn = request.builds().isEmpty();
        List<JmhJar> annotated = hosts.open(
                builtIn ? Build.named(List.of(Bundled.jars("benchmarks"))) : request.builds(), jdks.getFirst());
        List<JmhJar> jars =
                annotated.stream().map(jar -> jar.with(request.settings())).toList();
        List<Comparison> plan = new Planner(jars, jdks, request.only()).plan(request.selections());
        // All cells use one kind of blackhole: the two kinds differ in cost by more than a small benchmark takes.
        compilerBlackholes = jars.stream().allMatch(JmhJar::knowsCompilerBlackholes)
                && jdks.stream().allMatch(Bench::hasSoundCompilerBlackholes);

        notes = Stream.of(
                        request.selections().stream()
                                .flatMap(selection -> selection.variants().values().stream())
                                .flatMap(flags -> flags.notes().stream()),
                        jars.stream().flatMap(jar -> jar.notes().stream()),
                        request.settings()
                                .notes(annotated.stream()
                                        .flatMap(jar -> jar.benchmarks().stream())
                                        .filter(benchmark -> request.only().accepts(benchmark.name()))
                                        .toList()),
                        plan.stream()
                                .flatMap(comparison -> comparison.sides().stream())
                                .flatMap(Bench::otherJvm))
                .flatMap(some -> some)
                .distinct()
                .toList();
        Effort effort = request.effort();
        profiling = new Profiling(new Launcher(hosts, compilerBlackholes, builtIn, effort), request.profilers());
        profiling.check(plan.getFirst().sides().getFirst());
        var preflight = new Preflight(plan);
        Machine machine = ThisMachine.describe();
        List<Manifest.Entry> entries = new ArrayList<>();
        for (int position = 0; position < plan.size(); position++) {
            if (request.shard().has(position)) {
                Comparison comparison = plan.get(position);
                var record = new ComparisonRecord(
                        comparison.heading(),
                        comparison.axis(),
                        machine,
                        effort.forks() == null,
                        Pairing.first(effort.tolerance()),
                        comparison.sides().stream().map(preflight::record).toList());
                String name = recordName(comparison, record, effort);
                items.add(new Item(comparison, name, record));
                entries.add(new Manifest.Entry(position, name));
            }
        }
        budget = new Budget(effort, builtIn, (int) items.stream()
                .flatMap(item -> item.unmeasured().sides().stream())
                .filter(CellRecord::runnable)
                .count());
        manifest = new Manifest(
                planName(plan, effort),
                request.shard(),
                gate(plan, effort, jars.size()),
                entries,
                effort.smoke() ? effort.forks() : null,
                null);
    }

    private static Stream<String> otherJvm(Cell cell) {
        return Stream.ofNullable(cell.benchmark().jvm())
                .map(jvm -> Labels.className(cell.id().benchmark()) + " asks for another JVM with @Fork(jvm = \"" + jvm
                        + "\"). jvmlab ignores that and measures on the JDK that --jdk names, or else on its own.");
    }

    /** Before 17.0.4 and 18.0.2 the compiler could still remove an object that went into a blackhole. */
    private static boolean hasSoundCompilerBlackholes(Jdk jdk) {
        return jdk.feature() >= 19 || jdk.build().version().matches("17\\.0\\.([4-9]|\\d\\d).*");
    }

    /** Depends on all that could change a result, so that a changed jar, JDK, flag or file finds no old record. */
    private String recordName(Comparison comparison, ComparisonRecord unmeasured, Effort effort) {
        List<Object> unredacted = comparison.sides().stream()
                .<Object>map(cell -> List.of(
                        cell.id().params(),
                        cell.flags(),
                        cell.jdk().home().toString(),
                        cell.benchmark().timeUnit(),
                        inputs.named(cell.flags()),
                        inputs.named(cell.id().params().values())))
                .toList();
        return RecordName.of(
                "",
                unmeasured,
                unredacted,
                compilerBlackholes,
                effort.forks(),
                String.valueOf(effort.scout()),
                String.valueOf(effort.iteration()),
                effort.oneAtATime(),
                effort.needsTimes());
    }

    /** Depends on nothing that differs between the machines of a sharded run. */
    private static String planName(List<Comparison> plan, Effort effort) {
        return Hash.ofValues(
                effort.forks(),
                effort.tolerance(),
                plan.stream()
                        .map(comparison -> List.of(
                                comparison.heading(),
                                comparison.axis(),
                                comparison.sides().stream()
                                        .map(cell -> List.of(
                                                cell.id().benchmark(),
                                                cell.id().without(CellId.BENCHMARK),
                                                cell.benchmark().flags(),
                                                cell.variant().kept()))
                                        .toList()))
                        .toList());
    }

    private static @Nullable Gate gate(List<Comparison> plan, Effort effort, int builds) {
        if (effort.gate() == null) {
            return null;
        }
        int ratios = plan.stream()
                .mapToInt(comparison -> comparison.sides().size() - 1)
                .sum();
        // Two builds with no benchmark in common are no mistake in the command. The gate says that it cannot tell.
        if (ratios == 0 && builds < 2) {
            throw new InputException(
                    "The gate has nothing to compare: no cell has a baseline. Give --base, two jars, two variants or two JDKs.");
        }
        return effort.gate().over(ratios);
    }

    public Preview preview(Progress progress) {
        notes.forEach(progress::note);
        return new Preview(
                Tabulation.sections(items.stream().map(Item::unmeasured).toList(), null),
                Duration.ofSeconds(Math.round(budget.least())),
                Duration.ofSeconds(budget.cells() == 0 ? 0 : Math.round(Math.max(budget.least(), budget.total()))));
    }

    /** Measures what the folder does not hold yet. */
    @Override
    public Results run(RunWriter out, Progress progress) {
        notes.forEach(progress::note);
        JmhExport.recognise(out);
        RunFolder folder = out.folder();
        List<Manifest> earlier = folder.loadAll(Manifest.KIND, Manifest.class);
        boolean budgetSpent = earlier.stream()
                .anyMatch(old -> old.spentBudget() != null
                        && old.spentBudget() >= budget.total()
                        && old.equals(manifest.finished(old.spentBudget())));
        earlier.stream().filter(old -> !old.sameRunAs(manifest)).forEach(old -> {
            progress.note(folder.path()
                    + " holds another run. Its records stay there, but these tables leave out what does not match.");
            out.delete(Manifest.KIND, old.name());
        });
        out.save(Manifest.KIND, manifest.name(), manifest);

        var rounds = new Rounds(profiling.launcher(), budget, manifest.gate(), out, progress);
        int resumed = 0;
        for (Item item : items) {
            // A failure may have come from outside the benchmark, so it is tried again.
            Optional<ComparisonRecord> stored = folder.load(ComparisonRecord.KIND, item.name(), ComparisonRecord.class)
                    .filter(record -> record.sides().stream().noneMatch(side -> side.status() == Status.FAILED));
            resumed += stored.isPresent() ? 1 : 0;
            if (stored.isEmpty() && item.unmeasured().sides().stream().noneMatch(CellRecord::runnable)) {
                out.save(ComparisonRecord.KIND, item.name(), item.unmeasured());
            }
            rounds.add(item.comparison(), item.name(), stored.orElse(item.unmeasured()));
        }
        announce(progress, resumed);
        rounds.run(!budgetSpent || resumed < items.size());
        rounds.profile(profiling);
        out.save(Manifest.KIND, manifest.name(), manifest.finished(budget.total()));
        StoredRun run = StoredRun.read(List.of(folder));
        JmhExport.write(run.comparisons(), out, progress);
        return Results.of(run, manifest.shard());
    }

    private void announce(Progress progress, int resumed) {
        if (resumed > 0) {
            progress.note("Resuming: " + resumed + " of " + items.size() + " comparisons have records.");
        }
        if (budget.sequential() && budget.least() > budget.total()) {
            progress.note("The budget is too small for " + budget.leastForks() + " forks of each of " + budget.cells()
                    + " cells. They are run all the same, in about " + Math.round(budget.least()) + " s.");
        }
        if (budget.shortensScouts()) {
            progress.note("To fit the budget, the first fork of each cell runs for only "
                    + Math.round(budget.scout(true) * 10) / 10.0 + " s. A change later than that can be missed.");
        }
    }

    @Override
    public void close() {
        hosts.close();
    }
}
