package jvmlab.lab.bench.compare;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Secrets;
import jvmlab.lab.Words;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Roster;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.analysis.Series;
import jvmlab.lab.bench.record.ByteEvidence;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.bench.record.RatioEvidence;
import jvmlab.lab.bench.record.ShownParams;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/** Compares two stored results cell by cell: run folders, or JMH's own files. */
public final class Compare {
    /** Rounding is worth a remark where it leaves a score open by this share. */
    private static final double COARSE = 0.005;

    private static final int MOST_NAMES = 5;

    private record Pair(Series old, Series current) {}

    private Compare() {}

    /** {@code limits} is the gate, if there is one. */
    public static Results of(Path oldPath, Path newPath, double tolerance, @Nullable Gate limits) {
        List<String> missing = new ArrayList<>();
        var shown = ShownParams.withoutSecrets();
        List<Series> olds = read(oldPath, shown, missing);
        List<Series> news = read(newPath, shown, missing);
        requireNoExtraRepeat(oldPath, olds, news);
        requireNoExtraRepeat(newPath, news, olds);
        Set<String> axes = new HashSet<>(Series.varying(olds));
        axes.addAll(Series.varying(news));
        List<String> names = Labels.ofFiles(List.of(oldPath, newPath));
        Map<Series.Key, Series> before = byKey(olds, axes, names.get(0));
        Map<Series.Key, Series> after = byKey(news, axes, names.get(1));

        List<Pair> pairs = new ArrayList<>();
        before.forEach(
                (key, old) -> Stream.ofNullable(after.get(key)).forEach(current -> pairs.add(new Pair(old, current))));
        if (pairs.isEmpty()) {
            throw new InputException(oldPath + " and " + newPath + " have no cell in common. Cells are matched on"
                    + " benchmark, parameters, mode and threads.");
        }
        boolean unfinished = !missing.isEmpty();
        Roster roster = Roster.of(
                onlyIn(before, after, names.get(0), missing),
                onlyIn(after, before, names.get(1), missing),
                pairs.stream().map(pair -> pair.old().row().id()).toList());
        if (limits != null && !Files.isDirectory(newPath) && !roster.removed().isEmpty()) {
            unfinished = true;
            missing.addFirst(names.get(1) + " has no result of " + Words.few(roster.removed(), MOST_NAMES)
                    + ". JMH leaves out a benchmark that fails, so it may not have been removed on purpose.");
        }
        Results.Extent extent = unfinished ? Results.Extent.INCOMPLETE : Results.Extent.WHOLE;
        Gate gate = limits == null ? null : limits.over(pairs.size());
        List<List<Row>> groups = pairs.stream()
                .map(pair -> List.of(
                        pair.old().row(),
                        pair.current().row().against(ratio(pair, tolerance, names.get(0), gate), bytes(pair, gate))))
                .toList();
        var heading = new Heading("Comparison", names.get(1) + " against " + names.get(0), null, null);
        return new Results(
                List.of(new Results.Section(heading, CellId.JAR, groups)),
                gate,
                List.of(tolerance),
                extent,
                missing,
                roster,
                caveats(pairs));
    }

    private static List<Series> read(Path path, ShownParams shown, List<String> missing) {
        List<Series> cells;
        if (Files.isDirectory(path)) {
            StoredRun run = StoredRun.read(List.of(RunFolder.existing(path)));
            run.missing().forEach(what -> missing.add(path + ": " + what));
            cells = Series.of(run.comparisons());
        } else {
            cells = JmhFile.read(path).stream()
                    .map(cell -> cell.at(shown.of(cell.row().id())))
                    .toList();
        }
        if (cells.isEmpty()) {
            throw new InputException(path + " holds no benchmark results.");
        }
        return cells;
    }

    /**
     * A cell that both sides have twice is matched in order. If a file has it more often than the other side, there is
     * no telling which result to compare, and the one left out could be the slow one.
     */
    private static void requireNoExtraRepeat(Path path, List<Series> cells, List<Series> others) {
        if (Files.isDirectory(path)) {
            return;
        }
        Map<CellId, Long> elsewhere = occurrences(others);
        occurrences(cells).forEach((id, count) -> {
            long other = elsewhere.getOrDefault(id, count);
            if (count > other) {
                throw new InputException(path + " has " + count + " results of " + id.describe()
                        + ", and the other side has " + other + ". Remove those that are not to be compared.");
            }
        });
    }

    private static Map<CellId, Long> occurrences(List<Series> cells) {
        return cells.stream()
                .map(cell ->
                        cell.row().id().without(CellId.JAR).without(CellId.JDK).without(CellId.VARIANT))
                .collect(groupingBy(id -> id, counting()));
    }

    /** The rows get the key's parameters, and the name of their source in place of a jar. */
    private static Map<Series.Key, Series> byKey(List<Series> cells, Set<String> axes, String source) {
        List<Series.Key> keys = Series.keys(cells, axes);
        Map<Series.Key, Series> byKey = new LinkedHashMap<>();
        for (int i = 0; i < cells.size(); i++) {
            Series cell = cells.get(i);
            CellId id = cell.row().id();
            Map<String, String> params = new TreeMap<>(keys.get(i).params());
            params.keySet()
                    .removeIf(name -> !id.params().containsKey(name)
                            && Set.of(CellId.JDK, CellId.VARIANT).contains(name));
            var shown = new CellId(id.benchmark(), params, id.mode(), id.threads(), source, id.jdk(), id.variant());
            byKey.put(keys.get(i), cell.at(shown));
        }
        return byKey;
    }

    private static List<CellId> onlyIn(
            Map<Series.Key, Series> here, Map<Series.Key, Series> there, String name, List<String> missing) {
        List<CellId> cells = here.keySet().stream()
                .filter(key -> !there.containsKey(key))
                .map(key -> new CellId(key.benchmark(), key.params(), key.mode(), key.threads(), null, null, null))
                .toList();
        cells.forEach(id -> missing.add(
                "Only in " + name + ": " + id.describe() + " (" + id.mode() + ", threads: " + id.threads() + ")."));
        return cells;
    }

    private static Optional<Row.Ratio> ratio(Pair pair, double tolerance, String baseline, @Nullable Gate gate) {
        Sample old = pair.old().sample();
        Sample current = pair.current().sample();
        if (old == null || current == null) {
            return Row.Ratio.unproven(pair.current().row(), pair.old().row(), baseline, gate);
        }
        double rounding = pair.old().rounding() + pair.current().rounding();
        var ratio = new RatioEvidence(
                level -> current.over(old, level).widened(rounding),
                pair.old().sequential() || pair.current().sequential(),
                List.of(),
                pair.current().drift(),
                pair.old().drift());
        return Optional.of(Row.Ratio.of(
                ratio.shown(),
                pair.old().reliable() && pair.current().reliable(),
                tolerance,
                baseline,
                gate == null ? Optional.empty() : gate.time(ratio)));
    }

    private static Optional<Row.BytesChange> bytes(Pair pair, @Nullable Gate gate) {
        boolean steady = pair.old().steadyBytes() && pair.current().steadyBytes();
        return pair.current().row().measured().score() == null
                ? Optional.empty()
                : Row.BytesChange.of(
                        pair.current().row(),
                        pair.old().row(),
                        ByteEvidence.of(pair.current().bytes(), pair.old().bytes(), steady, false),
                        gate);
    }

    /** What the two results cannot support. */
    private static List<String> caveats(List<Pair> pairs) {
        List<String> notes = new ArrayList<>();
        long few = pairs.stream()
                .filter(pair -> tooFewForks(pair.old()) || tooFewForks(pair.current()))
                .count();
        if (few > 0) {
            notes.add("Too few forks in " + few + " of " + pairs.size() + " cells: an interval needs "
                    + StoppingRule.MIN_FORKS + " a side, so these have no verdict. Run JMH with -f 5.");
        }
        List<Series> all = pairs.stream()
                .flatMap(pair -> Stream.of(pair.old(), pair.current()))
                .toList();
        if (all.stream().anyMatch(cell -> cell.row().state().forks() == null)) {
            notes.add("JMH's CSV has no forks and no JDK, so its intervals are approximate and widened on purpose."
                    + " Use -rf json for real ones.");
        }
        if (all.stream().anyMatch(cell -> cell.rounding() > COARSE)) {
            notes.add(
                    "JMH's CSV has six decimals, which leaves some of these scores only one or two digits. Their ratios may be rounding alone, and the intervals allow for that. Use -rf json, or another -tu.");
        }
        if (all.stream()
                .anyMatch(cell ->
                        cell.row().params().values().stream().anyMatch(value -> value.contains(Secrets.MASK)))) {
            notes.add(
                    "Some parameters are masked as secrets. A run folder does not keep their values, so its cells are matched in their order.");
        }
        Map<String, String> differences = new TreeMap<>();
        pairs.forEach(pair -> pair.old().conditions().forEach((name, old) -> {
            String current = pair.current().conditions().get(name);
            if (current != null && !current.equals(old)) {
                differences.putIfAbsent(
                        name, "Different " + name + ": `" + old + "` and `" + current + "`. The ratios include that.");
            }
        }));
        notes.addAll(differences.values());
        if (all.stream().map(cell -> cell.conditions().get(Series.MACHINE)).anyMatch(Objects::isNull)) {
            notes.add("JMH's files do not name their machine. If the two differ, so do the ratios.");
        }
        notes.add(
                "The two sides were not measured by turns, so a change in the machine's load looks like a change in the"
                        + " code. `bench --jar OLD --jar NEW` rules that out.");
        return notes;
    }

    private static boolean tooFewForks(Series cell) {
        Integer forks = cell.row().state().forks();
        return cell.sample() == null
                && cell.row().measured().score() != null
                && (forks == null || forks < StoppingRule.MIN_FORKS);
    }
}
