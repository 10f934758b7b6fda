package jvmlab.lab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/** Compares two stored results cell by cell: run folders, or JMH's own files. */
public final class Compare {
    private static final int MAX_BYTES = 256 << 20;

    private record Pair(Series old, Series current) {}

    private Compare() {}

    /** {@code failAbove} is the gate's bound, if there is a gate. */
    public static Results of(Path oldPath, Path newPath, @Nullable Double failAbove) {
        List<String> missing = new ArrayList<>();
        List<Series> olds = read(oldPath, missing);
        List<Series> news = read(newPath, missing);
        Set<String> axes = new HashSet<>(Series.varying(olds));
        axes.addAll(Series.varying(news));
        List<String> names = Drivers.labels(List.of(oldPath, newPath));
        Map<Series.Key, Series> before = byKey(olds, axes, names.get(0));
        Map<Series.Key, Series> after = byKey(news, axes, names.get(1));

        List<Pair> pairs = new ArrayList<>();
        before.forEach(
                (key, old) -> Stream.ofNullable(after.get(key)).forEach(current -> pairs.add(new Pair(old, current))));
        if (pairs.isEmpty()) {
            throw new InputException(oldPath + " and " + newPath + " have no cell in common. Cells are matched on"
                    + " benchmark, parameters, mode and threads.");
        }
        onlyIn(before, after, names.get(0), missing);
        onlyIn(after, before, names.get(1), missing);
        Gate gate = failAbove == null ? null : new Gate(failAbove, pairs.size());
        List<List<Row>> groups = pairs.stream()
                .map(pair -> List.of(pair.old().row(), pair.current().row().with(ratio(pair, names.get(0), gate))))
                .toList();
        var heading = new Heading("Comparison", names.get(1) + " against " + names.get(0), null, null);
        return new Results(List.of(new Results.Section(heading, CellId.JAR, groups)), gate, missing, caveats(pairs));
    }

    private static List<Series> read(Path path, List<String> missing) {
        List<Series> cells;
        if (Files.isDirectory(path)) {
            StoredRun run = StoredRun.read(List.of(RunFolder.existing(path)));
            run.missing().forEach(what -> missing.add(path + ": " + what));
            cells = Series.of(run.comparisons());
        } else {
            cells = readFile(path);
        }
        if (cells.isEmpty()) {
            throw new InputException(path + " holds no benchmark results.");
        }
        return cells;
    }

    private static List<Series> readFile(Path path) {
        if (!Files.exists(path)) {
            throw new InputException("There is no file or folder " + path + ".");
        }
        try (InputStream in = Files.newInputStream(path)) {
            if (Files.size(path) > MAX_BYTES) {
                throw new InputException("a result file may have 256 MB at most.");
            }
            String text = new String(in.readNBytes(MAX_BYTES), UTF_8)
                    .replace("\uFEFF", "")
                    .strip();
            if (text.isEmpty()) {
                throw new InputException("it is empty. JMH leaves it so when a benchmark fails under -foe true.");
            }
            if (text.contains("\0")) {
                throw new InputException("it is not UTF-8 text. Save it as UTF-8.");
            }
            return text.startsWith("[") || text.startsWith("{") ? JmhJsonFile.parse(text) : JmhCsvFile.parse(text);
        } catch (IOException | InputException e) {
            throw new InputException("Cannot read " + path + ": " + e.getMessage(), e);
        }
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
            byKey.put(
                    keys.get(i), new Series(cell.row().at(shown), cell.sample(), cell.sequential(), cell.conditions()));
        }
        return byKey;
    }

    private static void onlyIn(
            Map<Series.Key, Series> here, Map<Series.Key, Series> there, String name, List<String> missing) {
        here.keySet().stream()
                .filter(key -> !there.containsKey(key))
                .map(key -> new CellId(key.benchmark(), key.params(), key.mode(), key.threads(), null, null, null))
                .forEach(id -> missing.add("Only in " + name + ": " + id.describe() + " (" + id.mode() + ", threads: "
                        + id.threads() + ")."));
    }

    private static Row.@Nullable Ratio ratio(Pair pair, String baseline, @Nullable Gate gate) {
        Sample old = pair.old().sample();
        Sample current = pair.current().sample();
        if (old == null || current == null) {
            double estimate = cost(pair.current().row()) / cost(pair.old().row());
            return Double.isNaN(estimate) ? null : Row.Ratio.unproven(estimate, baseline, gate);
        }
        boolean sequential = pair.old().sequential() || pair.current().sequential();
        Interval ratio = current.over(old, StoppingRule.level(sequential));
        return Row.Ratio.of(ratio, baseline, gate, gate == null ? ratio : current.over(old, gate.level(sequential)));
    }

    private static double cost(Row row) {
        return row.score() == null || row.unit() == null
                ? Double.NaN
                : Unit.parse(row.unit()).cost(row.score());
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
        if (all.stream().anyMatch(cell -> cell.row().forks() == null)) {
            notes.add("JMH's CSV has no forks and no JDK, so its intervals are approximate and widened on purpose."
                    + " Use -rf json for real ones.");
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
        Integer forks = cell.row().forks();
        return cell.sample() == null && cell.row().score() != null && (forks == null || forks < StoppingRule.MIN_FORKS);
    }
}
