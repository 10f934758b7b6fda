package jvmlab.lab.bench;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables of a run, or of a comparison of two.
 *
 * @param missing what is absent from the tables: shards, or comparisons not yet measured
 * @param notes what a reader should know about the conditions
 */
public record Results(List<Section> sections, @Nullable Gate gate, List<String> missing, List<String> notes) {
    /** One table. Each group is one comparison along {@code axis}, the baseline first. */
    public record Section(Heading heading, String axis, List<List<Row>> groups) {
        public List<Row> rows() {
            return groups.stream().flatMap(List::stream).toList();
        }
    }

    public List<Row> rows() {
        return sections.stream().flatMap(section -> section.rows().stream()).toList();
    }

    public Stream<Row> withGate(Gate.Outcome outcome) {
        return rows().stream().filter(row -> row.ratio() != null && row.ratio().gate() == outcome);
    }

    public boolean gateFailed() {
        return withGate(Gate.Outcome.FAIL).findAny().isPresent();
    }

    public boolean anyFailed() {
        return rows().stream().anyMatch(row -> row.status() == Status.FAILED);
    }
}
