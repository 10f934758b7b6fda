package jvmlab.lab.bench.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.jvm.UserFlags;
import org.jspecify.annotations.Nullable;

/** What the command line sets, which wins over a matrix. Null, or an empty map, leaves it to the matrix. */
public record Overrides(
        Map<String, UserFlags> variants,
        Map<String, List<String>> params,
        @Nullable String threads,
        @Nullable String axis) {
    /** The tables of these matrices or, without any, one table of every benchmark. */
    public List<Selection> applyTo(List<String> matrices, int builds, Effort effort) {
        // A gate over two builds is about the builds, whatever the matrix compares.
        String compare = axis == null && builds > 1 && effort.gate() != null ? CellId.JAR : axis;
        Stream<Selection> selections = matrices.isEmpty()
                ? Stream.of(Selection.everything())
                : matrices.stream().distinct().flatMap(name -> Matrix.read(name).selections().stream());
        return selections.map(selection -> applyTo(selection, compare)).toList();
    }

    private Selection applyTo(Selection selection, @Nullable String compare) {
        Map<String, List<String>> merged = new LinkedHashMap<>(selection.params());
        merged.putAll(params);
        return new Selection(
                selection.heading(),
                selection.benchmarks(),
                merged,
                threads == null ? selection.threads() : threads,
                variants.isEmpty() ? selection.variants() : variants,
                compare == null ? selection.compare() : compare);
    }
}
