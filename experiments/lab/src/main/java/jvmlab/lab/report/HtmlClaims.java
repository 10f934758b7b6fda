package jvmlab.lab.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jvmlab.lab.claims.ClaimRun;
import jvmlab.lab.claims.Finding;

/** The claims of the HTML page: a grid that can be filtered, in which each row opens to its evidence. */
final class HtmlClaims {
    private HtmlClaims() {}

    /** The page's opening, the grid in place of its tables, then its notes. */
    static List<Map<String, Object>> sections(List<Section> page, List<ClaimRun> runs) {
        List<Map<String, Object>> sections = new ArrayList<>(HtmlBlocks.sections(page.stream()
                .filter(section -> section.blocks().stream().noneMatch(Table.class::isInstance))
                .toList()));
        sections.add(1, HtmlBlocks.section("", List.of(Map.of("claims", grid(ClaimGrid.of(runs))))));
        return sections;
    }

    private static Map<String, Object> grid(ClaimGrid grid) {
        List<Map<String, Object>> topics = new ArrayList<>();
        grid.rows().stream()
                .collect(groupingBy(row -> row.claim().topic(), LinkedHashMap::new, toList()))
                .forEach((topic, rows) -> topics.add(Map.of(
                        "topic",
                        topic,
                        "rows",
                        rows.stream().map(row -> row(row, grid.labels())).toList())));
        return Map.of("topics", topics, "several", grid.labels().size() > 1);
    }

    private static Map<String, Object> row(ClaimGrid.Row row, List<String> labels) {
        List<String> tags = new ArrayList<>();
        row.cells().forEach(cell -> tags.add(cell.finding().verdict()));
        if (row.changes()) {
            tags.add("changes");
        }
        if (row.cells().stream().anyMatch(cell -> cell.finding().surprises())) {
            tags.add("surprise");
        }
        List<Block> evidence =
                new ArrayList<>(Section.split(ClaimDetails.of(row)).get(0).blocks());
        List<String> jvms = row.cells().stream()
                .flatMap(cell -> cell.finding().jvms().stream())
                .distinct()
                .toList();
        if (!jvms.isEmpty()) {
            evidence.addAll(List.of(new Block.Paragraph("The flags of the probe's JVMs:"), new Block.Verbatim(jvms)));
        }
        return Map.of(
                "claim", row.claim().id(),
                "statement", row.claim().statement(),
                "tags", String.join(" ", tags.stream().distinct().toList()),
                "verdicts", labels.stream().map(label -> verdict(row, label)).toList(),
                "evidence", Map.of("blocks", HtmlBlocks.of(evidence)));
    }

    private static Map<String, Object> verdict(ClaimGrid.Row row, String label) {
        String verdict = row.in(label).map(Finding::verdict).orElse("untested");
        boolean surprise = row.in(label).filter(Finding::surprises).isPresent();
        return Map.of(
                "label", label,
                "look", verdict,
                "text", verdict.replace("not-applicable", "n/a") + (surprise ? " (!)" : ""));
    }
}
