package jvmlab.lab.layout.view;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import jvmlab.lab.layout.ByteMap;
import jvmlab.lab.layout.Geometry;
import jvmlab.lab.layout.Inspection;
import jvmlab.lab.layout.Layout;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.MarkWords;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.layout.OopLimit;
import jvmlab.lab.layout.Skipped;
import jvmlab.lab.page.Table;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** The layout page for programs and spreadsheets. */
final class LayoutData {
    record Output(List<Measured> layouts, @JsonUnwrapped Details details) {}

    /** A report has these one level down, because the benchmarks have {@code notes} too. */
    record Details(
            List<NotMeasured> skipped,
            List<ModeStatus> modes,
            List<Whole> footprints,
            List<OnJdk<MarkWords>> markWords,
            List<OnJdk<OopLimit>> oopLimits,
            List<Remark> notes,
            List<Remark> failures) {}

    /** Its header, fields and gaps account for every byte. */
    record Measured(
            @JsonProperty("class") String name,
            int jdk,
            Mode mode,
            long size,
            @Nullable Long change,
            long jolSize,
            List<Layout.Field> fields,
            List<ByteMap.Region> header,
            List<ByteMap.Region> gaps) {}

    record NotMeasured(@JsonProperty("class") String name, int jdk, Skipped.Reason reason, String detail) {}

    record ModeStatus(
            int jdk,
            String build,
            Mode mode,
            List<String> flags,
            Status status,
            @Nullable String reason,
            @Nullable Geometry geometry) {}

    record Whole(int jdk, Mode mode, @JsonUnwrapped Inspection.Footprint footprint) {}

    record OnJdk<T>(int jdk, @JsonUnwrapped T value) {}

    record Remark(int jdk, String text) {}

    private LayoutData() {}

    static Output json(List<LayoutRun> runs) {
        List<Measured> layouts = new ArrayList<>();
        var details = new Details(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (LayoutRun run : runs) {
            int jdk = run.jdk().feature();
            var usual = new HashMap<String, Long>();
            for (LayoutRun.InMode answer : run.modes()) {
                Mode mode = answer.mode();
                Inspection inspection = answer.inspection();
                details.modes()
                        .add(new ModeStatus(
                                jdk,
                                run.jdk().version(),
                                mode,
                                answer.flagsOver(run.flags()),
                                answer.status(),
                                answer.reason(),
                                inspection == null ? null : inspection.geometry()));
                if (inspection == null) {
                    continue;
                }
                for (Layout layout : inspection.layouts()) {
                    if (mode == Mode.DEFAULT) {
                        usual.put(layout.name(), layout.size());
                    }
                    layouts.add(measured(layout, jdk, mode, inspection.geometry(), usual.get(layout.name())));
                }
                inspection.footprints().forEach(whole -> details.footprints().add(new Whole(jdk, mode, whole)));
            }
            run.inspections().stream()
                    .flatMap(inspection -> inspection.skipped().stream())
                    .distinct()
                    .forEach(
                            one -> details.skipped().add(new NotMeasured(one.name(), jdk, one.reason(), one.detail())));
            run.markWords().forEach(words -> details.markWords().add(new OnJdk<>(jdk, words)));
            run.oopLimits().forEach(limit -> details.oopLimits().add(new OnJdk<>(jdk, limit)));
            run.notes().forEach(note -> details.notes().add(new Remark(jdk, note)));
            run.failures().forEach(failure -> details.failures().add(new Remark(jdk, failure)));
        }
        return new Output(layouts, details);
    }

    private static Measured measured(Layout layout, int jdk, Mode mode, Geometry geometry, @Nullable Long usual) {
        List<ByteMap.Region> map = ByteMap.of(layout, geometry);
        return new Measured(
                layout.name(),
                jdk,
                mode,
                layout.size(),
                usual == null ? null : Long.valueOf(layout.size() - usual),
                layout.jolSize(),
                layout.fields(),
                map.stream()
                        .filter(region -> region.kind() == ByteMap.Kind.HEADER)
                        .toList(),
                map.stream()
                        .filter(region -> region.kind() != ByteMap.Kind.HEADER && region.kind() != ByteMap.Kind.FIELD)
                        .toList());
    }

    /** A row for each size, and one for each class or mode that has none. */
    static Table csv(Output output) {
        List<List<String>> rows = new ArrayList<>();
        for (Measured one : output.layouts()) {
            rows.add(List.of(
                    one.name(),
                    String.valueOf(one.jdk()),
                    one.mode().label(),
                    Status.OK.label(),
                    String.valueOf(one.size()),
                    Objects.toString(one.change(), ""),
                    String.valueOf(bytes(one.header())),
                    String.valueOf(one.size() - bytes(one.header()) - bytes(one.gaps())),
                    String.valueOf(bytes(one.gaps())),
                    ""));
        }
        for (Whole one : output.details().footprints()) {
            Inspection.Footprint whole = one.footprint();
            String name = whole.container() + " of " + whole.elements() + ", whole";
            rows.add(row(name, one.jdk(), one.mode().label(), Status.OK.label(), String.valueOf(whole.bytes()), ""));
        }
        output.details()
                .skipped()
                .forEach(one ->
                        rows.add(row(one.name(), one.jdk(), "", one.reason().label(), "", one.detail())));
        output.details().modes().stream()
                .filter(mode -> mode.reason() != null)
                .forEach(mode -> rows.add(row(
                        "",
                        mode.jdk(),
                        mode.mode().label(),
                        mode.status().label(),
                        "",
                        String.valueOf(mode.reason()))));
        return Table.of(
                Table.fields(
                        "class",
                        "jdk",
                        "mode",
                        "status",
                        "size",
                        "change",
                        "headerBytes",
                        "fieldBytes",
                        "gapBytes",
                        "detail"),
                rows);
    }

    private static List<String> row(String name, int jdk, String mode, String status, String size, String detail) {
        return List.of(name, String.valueOf(jdk), mode, status, size, "", "", "", "", detail);
    }

    private static long bytes(List<ByteMap.Region> regions) {
        return regions.stream().mapToLong(ByteMap.Region::size).sum();
    }
}
