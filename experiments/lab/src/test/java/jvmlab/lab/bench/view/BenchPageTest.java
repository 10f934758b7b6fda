package jvmlab.lab.bench.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Roster;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;
import jvmlab.lab.report.Chapter;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.RatioVerdict;
import org.junit.jupiter.api.Test;

class BenchPageTest {
    private static Row row(String method, int jdk, String variant, double score, double bytes) {
        var id = new CellId("a.B." + method, Map.of(), "avgt", 1, "a.jar", String.valueOf(jdk), variant);
        return new Row(
                id,
                new Row.Release(jdk, null),
                new Row.State(Status.OK, null, 5, true, null, List.of()),
                new Row.Measured(score, score / 1.05, score * 1.05, "ns/op", bytes, null));
    }

    /** The variant `off` takes {@code times} as long, give or take 10%, and always allocates. */
    private static List<Row> onAndOff(String method, int jdk, double times, double bytesWhenOn) {
        var interval = new Interval(times, times / 1.1, times * 1.1);
        var ratio = new Row.Ratio(
                times, interval.low(), interval.high(), RatioVerdict.of(interval, 1.05), "on", null, null);
        Row off = row(method, jdk, "off", 10 * times, 24)
                .against(Optional.of(ratio), Optional.of(new Row.BytesChange(bytesWhenOn, bytesWhenOn != 24, null)));
        return List.of(row(method, jdk, "on", 10, bytesWhenOn), off);
    }

    private static Page page(List<List<Row>> groups) {
        var section = new Results.Section(new Heading("Family", "Table", "Why?", null), "variant", groups);
        return BenchPage.of(new Results(
                List.of(section), null, List.of(1.05), Results.Extent.WHOLE, List.of(), Roster.UNCHANGED, List.of()));
    }

    private static List<Table> tables(Page page) {
        return page.blocks().stream()
                .filter(Table.class::isInstance)
                .map(Table.class::cast)
                .toList();
    }

    @Test
    void onOneJdkTheFindingGivesIntervals() {
        Page page = page(
                List.of(onAndOff("local", 17, 2, 0), onAndOff("quick", 17, 0.5, 24), onAndOff("flat", 17, 1.02, 24)));

        assertThat(Chapter.ofSections(page).findings())
                .containsExactly(
                        "Why? Allocation differs: local (off) at 24 B/op against 0. Against variant on: 1 faster, 1 slower, 1 undecided."
                                + " Slowest: local (off) at 2.00x (1.82 to 2.20). Fastest: quick (off) at 0.500x (0.455 to 0.550)."
                                + " Not shown to differ: flat, estimated at 1.02x.");
        assertThat(tables(page)).hasSize(1);
    }

    @Test
    void acrossJdksOneVerdictInThreeIsNoFindingAndEachJdkHasAColumn() {
        Page page = page(List.of(
                onAndOff("local", 8, 2, 24),
                onAndOff("flat", 8, 1.2, 24),
                onAndOff("local", 17, 3, 0),
                onAndOff("flat", 17, 1, 24),
                onAndOff("local", 25, 4, 0),
                onAndOff("flat", 25, 1, 24)));

        assertThat(Chapter.ofSections(page).findings().get(0))
                .contains(
                        "Slowest: local (off) at 2.0x to 4.0x by JDK.",
                        "Not shown to differ: flat, estimated at 1.00x to 1.2x.",
                        "Allocation differs: local (off) at 24 B/op against 0 on JDK 17/25.");
        Table sideBySide = tables(page).get(0);
        assertThat(sideBySide.titles())
                .containsExactly("Benchmark", "Variant", "JDK 8", "JDK 17", "JDK 25", "Unit", "B/op");
        assertThat(sideBySide.rows())
                .contains(
                        List.of("B.local", "on", "10.0", "10.0", "10.0", "ns/op", "24, 0, 0"),
                        List.of("B.flat", "off", "12.0 (1.20x)", "10.0 (1.00x?)", "10.0 (1.00x?)", "ns/op", "24"));
    }
}
