package jvmlab.lab.report;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import jvmlab.lab.layout.LayoutRun;

/** Gathers the JDKs that gave the same layout answer, so that it is shown once. */
final class ByJdk<T> {
    private final List<LayoutRun> runs;
    private final Map<T, Set<String>> jdks = new LinkedHashMap<>();

    ByJdk(List<LayoutRun> runs) {
        this.runs = runs;
    }

    static String label(LayoutRun run, List<LayoutRun> runs) {
        return run.jdk().labelAmong(runs.stream().map(LayoutRun::jdk));
    }

    void add(T answer, LayoutRun run) {
        jdks.computeIfAbsent(answer, key -> new LinkedHashSet<>()).add(label(run, runs));
    }

    /** Gives each answer with its JDKs, as in "17, 21". */
    void forEach(BiConsumer<T, String> action) {
        jdks.forEach((answer, labels) -> action.accept(answer, String.join(", ", labels)));
    }
}
