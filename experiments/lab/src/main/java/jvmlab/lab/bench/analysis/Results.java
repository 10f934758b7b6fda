package jvmlab.lab.bench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.Shard;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/**
 * The tables of a run, or of a comparison of two.
 *
 * @param tolerances the highest ratio that counts as the same; several if its runs differ in that
 * @param missing what is absent from the tables: shards, or comparisons not yet measured
 * @param roster the benchmarks that only one of two builds has
 * @param notes what a reader should know about the conditions
 */
public record Results(
        List<Section> sections,
        @Nullable Gate gate,
        List<Double> tolerances,
        Extent extent,
        List<String> missing,
        Roster roster,
        List<String> notes) {
    /** How much of what was asked for the tables hold. */
    public enum Extent {
        WHOLE,
        /** One shard, which is all that its own command was asked for. */
        SHARD,
        INCOMPLETE
    }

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
            return Collections.unmodifiableMap(byJdk);
        }

        /** Whether it makes the same comparisons on several JDKs, as against comparing the JDKs. */
        public boolean spansJdks() {
            return !byJdk().isEmpty()
                    && rows().stream().map(row -> row.id().jdk()).distinct().count() > 1;
        }
    }

    /** {@code asked} is the part of the run that should be there. */
    public static Results of(StoredRun run, Shard asked) {
        List<Section> sections = Tabulation.sections(run.comparisons(), run.gate());
        Extent whole = run.missing().isEmpty() ? Extent.WHOLE : Extent.INCOMPLETE;
        return new Results(
                sections,
                run.gate(),
                run.comparisons().stream()
                        .map(ComparisonRecord::tolerance)
                        .distinct()
                        .toList(),
                asked.equals(Shard.WHOLE) ? whole : Extent.SHARD,
                run.missing(),
                Roster.of(sections),
                run.conditions());
    }

    public List<Row> rows() {
        return sections.stream().flatMap(section -> section.rows().stream()).toList();
    }

    public Results with(List<Section> some) {
        return new Results(some, gate, tolerances, extent, missing, roster, notes);
    }

    public Completion completion() {
        Optional<GateFindings.Ruling> ruling = GateFindings.of(this).map(GateFindings::ruling);
        return new Completion(
                ruling.equals(Optional.of(GateFindings.Ruling.FAILED)),
                ruling.equals(Optional.of(GateFindings.Ruling.COULD_NOT_TELL)),
                rows().stream()
                        .anyMatch(row -> row.state().status() == Status.FAILED
                                || row.details().someProfilerFailed()),
                List.of());
    }
}
