package jvmlab.lab.bench.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/**
 * The tables of a run, or of a comparison of two.
 *
 * @param tolerances the highest ratio that counts as the same; several if its runs differ in that
 * @param missing what is absent from the tables: shards, or comparisons not yet measured
 * @param notes what a reader should know about the conditions
 */
public record Results(
        List<Section> sections,
        @Nullable Gate gate,
        List<Double> tolerances,
        List<String> missing,
        List<String> notes) {
    /** One table. Each group is one comparison along {@code axis}, the baseline first. */
    public record Section(Heading heading, String axis, List<List<Row>> groups) {
        public List<Row> rows() {
            return groups.stream().flatMap(List::stream).toList();
        }

        /** The comparisons of each JDK, by its feature number. Empty if some comparison has sides on different JDKs. */
        public Map<Integer, Section> byJdk() {
            Map<Integer, Section> byJdk = new LinkedHashMap<>();
            for (List<Row> group : groups) {
                Row baseline = group.get(0);
                Integer jdk = baseline.release().jdk();
                if (axis.equals(CellId.JDK)
                        || jdk == null
                        || !group.stream()
                                .allMatch(row -> jdk.equals(row.release().jdk())
                                        && Objects.equals(
                                                row.id().jdk(), baseline.id().jdk()))) {
                    return Map.of();
                }
                byJdk.computeIfAbsent(jdk, key -> new Section(heading, axis, new ArrayList<>()))
                        .groups()
                        .add(group);
            }
            return byJdk;
        }

        /** Whether it makes the same comparisons on several JDKs, as against comparing the JDKs. */
        public boolean spansJdks() {
            return !byJdk().isEmpty()
                    && rows().stream().map(row -> row.id().jdk()).distinct().count() > 1;
        }
    }

    public static Results of(StoredRun run) {
        return new Results(
                Tabulation.sections(run.comparisons(), run.gate()),
                run.gate(),
                run.comparisons().stream()
                        .map(ComparisonRecord::tolerance)
                        .distinct()
                        .toList(),
                run.missing(),
                run.conditions());
    }

    public List<Row> rows() {
        return sections.stream().flatMap(section -> section.rows().stream()).toList();
    }

    public Stream<Row> withGate(Gate.Outcome outcome) {
        return rows().stream().filter(row -> row.ratio() != null && row.ratio().gate() == outcome);
    }

    /** What is missing does not count: one shard is complete by itself, and a cell may be in one of two runs only. */
    public Completion completion() {
        return new Completion(
                withGate(Gate.Outcome.FAIL).findAny().isPresent(),
                rows().stream().anyMatch(row -> row.state().status() == Status.FAILED),
                List.of());
    }
}
