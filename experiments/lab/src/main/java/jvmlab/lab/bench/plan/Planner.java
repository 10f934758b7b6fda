package jvmlab.lab.bench.plan;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Spelling;
import jvmlab.lab.bench.jmh.Benchmark;
import jvmlab.lab.bench.jmh.JmhJar;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.bench.record.ShownParams;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.UserFlags;

/** Multiplies selections out into cells, and groups the cells into comparisons. */
public record Planner(List<JmhJar> jars, List<Jdk> jdks, NameFilter only) {
    static final int MAX_CELLS = 20_000;

    private static final List<String> AXES = List.of(CellId.JAR, CellId.VARIANT, CellId.JDK, CellId.BENCHMARK);

    public List<Comparison> plan(List<Selection> selections) {
        List<Comparison> plan = new ArrayList<>();
        only.included().forEach(this::requireMatch);
        int cells = 0;
        var shown = ShownParams.withoutSecretsAndLocalPaths();
        for (Selection selection : selections) {
            List<Cell> selected = cells(selection, shown, MAX_CELLS - cells);
            cells += selected.size();
            plan.addAll(selected.isEmpty() ? List.of() : comparisons(selection, selected));
        }
        if (plan.isEmpty()) {
            throw new InputException("No benchmark is left: "
                    + (only.excluded().isEmpty()
                            ? "the matrix has none that matches " + only.included()
                            : "-e excludes all that were chosen")
                    + ". `bench -l` lists them.");
        }
        return plan;
    }

    private List<Cell> cells(Selection selection, ShownParams shown, int room) {
        selection.benchmarks().forEach(this::requireMatch);
        Map<String, UserFlags> variants =
                selection.variants().isEmpty() ? Map.of("default", UserFlags.NONE) : selection.variants();
        List<String> jdkLabels = Labels.numbered(
                jdks.stream().map(jdk -> String.valueOf(jdk.feature())).toList());
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < jdks.size(); i++) {
            for (JmhJar jar : jars) {
                for (Benchmark benchmark : selected(jar, selection)) {
                    int threads = benchmark.threadCount(selection.threads());
                    for (Map<String, String> params : combinations(benchmark, selection)) {
                        for (var variant : variants.entrySet()) {
                            var id = new CellId(
                                    benchmark.name(),
                                    params,
                                    benchmark.mode(),
                                    threads,
                                    jar.label(),
                                    jdkLabels.get(i),
                                    variant.getKey());
                            cells.add(new Cell(id, shown.of(id), benchmark, jar, jdks.get(i), variant.getValue()));
                        }
                        requireRoom(cells.size(), room);
                    }
                }
            }
        }
        return cells;
    }

    private List<Benchmark> selected(JmhJar jar, Selection selection) {
        return selection.benchmarks().stream()
                .flatMap(pattern -> matching(jar, pattern))
                .filter(benchmark -> only.accepts(benchmark.name()))
                .distinct()
                .toList();
    }

    private static Stream<Benchmark> matching(JmhJar jar, Pattern pattern) {
        return jar.benchmarks().stream()
                .filter(benchmark -> pattern.matcher(benchmark.name()).find())
                .sorted(Comparator.comparing(Benchmark::name).thenComparing(Benchmark::mode));
    }

    private static List<Map<String, String>> combinations(Benchmark benchmark, Selection selection) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (var param : new TreeMap<>(benchmark.params()).entrySet()) {
            List<String> values = selection.params().getOrDefault(param.getKey(), param.getValue());
            if (values.isEmpty()) {
                throw new InputException(benchmark.name() + " has no values for its parameter " + param.getKey()
                        + ". Give them with --param " + param.getKey() + "=A,B.");
            }
            requireRoom((long) combinations.size() * values.size(), MAX_CELLS);
            combinations = combinations.stream()
                    .flatMap(earlier -> values.stream().distinct().map(value -> {
                        Map<String, String> longer = new TreeMap<>(earlier);
                        longer.put(param.getKey(), value);
                        return longer;
                    }))
                    .toList();
        }
        return combinations;
    }

    private List<Comparison> comparisons(Selection selection, List<Cell> cells) {
        // A parameter is looked for in all benchmarks of the table, also those that REGEX leaves out. Otherwise
        // narrowing a valid matrix would make its parameters unknown.
        Set<String> params = selection.benchmarks().stream()
                .flatMap(pattern -> jars.stream().flatMap(jar -> matching(jar, pattern)))
                .flatMap(benchmark -> benchmark.params().keySet().stream())
                .collect(toCollection(TreeSet::new));
        for (String param : selection.params().keySet()) {
            if (!params.contains(param)) {
                throw new InputException(
                        "No chosen benchmark has a parameter " + param + ". They have " + params + ".");
            }
        }
        String axis = axis(selection, params);
        return cells.stream()
                .collect(groupingBy(cell -> cell.id().without(axis), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(sides -> new Comparison(selection.heading(), axis, sides))
                .toList();
    }

    private String axis(Selection selection, Set<String> params) {
        String named = selection.compare();
        if (named == null) {
            if (jars.size() > 1) {
                return CellId.JAR;
            }
            return selection.variants().size() <= 1 && jdks.size() > 1 ? CellId.JDK : CellId.VARIANT;
        }
        if (params.contains(named)) {
            return named;
        }
        if (!AXES.contains(named.toLowerCase(Locale.ROOT))) {
            throw new InputException("Cannot compare along `" + named + "`. The axes are "
                    + String.join(
                            ", ", Stream.concat(AXES.stream(), params.stream()).toList()) + ".");
        }
        return named.toLowerCase(Locale.ROOT);
    }

    private static void requireRoom(long cells, int room) {
        if (cells > room) {
            throw new InputException("That is more than " + MAX_CELLS + " cells. Narrow it with REGEX or --param.");
        }
    }

    /** A mistyped name must not leave its benchmark out of a gate in silence. */
    private void requireMatch(Pattern pattern) {
        if (jars.stream().flatMap(jar -> matching(jar, pattern)).findAny().isPresent()) {
            return;
        }
        List<String> names = jars.stream()
                .flatMap(jar -> jar.benchmarks().stream())
                .map(benchmark -> Labels.shortName(benchmark.name()))
                .toList();
        throw new InputException("No benchmark matches `" + pattern + "`. The nearest name is "
                + Spelling.nearest(pattern.pattern(), names) + "; `bench -l` lists them.");
    }
}
