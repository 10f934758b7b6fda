package jvmlab.lab.bench.analysis;

import java.util.List;

/** A row, with the first row of its comparison and the table that both stand in. */
public record Side(Results.Section section, Row baseline, Row row) {
    /** One for every row, the baselines too. */
    public static List<Side> all(Results results) {
        return results.sections().stream()
                .flatMap(section -> section.groups().stream()
                        .flatMap(group -> group.stream().map(row -> new Side(section, group.get(0), row))))
                .toList();
    }

    public boolean isBaseline() {
        return row.id().equals(baseline.id());
    }
}
