package jvmlab.lab.layout.view;

import static jvmlab.lab.page.Table.left;
import static jvmlab.lab.page.Table.right;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jvmlab.lab.layout.Inspection;
import jvmlab.lab.layout.Inspection.Footprint;
import jvmlab.lab.layout.Layout;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Table;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** Tables of sizes by mode, each with its change from the default. */
final class LayoutSizes {
    private static final int RANKED = 10;

    private final List<LayoutRun> runs;
    private final List<Mode> modes;
    private final List<Sizes> objects;
    private final List<String> classes;

    /** Bytes by mode and name, on one JDK. */
    private record Sizes(LayoutRun run, Map<Mode, Map<String, Long>> bytes) {
        Map<String, Long> in(Mode mode) {
            return bytes.getOrDefault(mode, Map.of());
        }

        /** For each name that has a size in both modes. */
        Map<String, Long> changes(Mode mode) {
            Map<String, Long> changes = new LinkedHashMap<>();
            in(mode).forEach(
                            (name, size) -> Optional.ofNullable(in(Mode.DEFAULT).get(name))
                                    .ifPresent(usual -> changes.put(name, size - usual)));
            return changes;
        }

        Size size(Mode mode, String name) {
            Long size = in(mode).get(name);
            if (size == null) {
                return new Size(
                        null,
                        0,
                        run.modes().stream()
                                .anyMatch(answer -> answer.mode() == mode && answer.status() == Status.FAILED));
            }
            return new Size(size, size - in(Mode.DEFAULT).getOrDefault(name, size), false);
        }
    }

    /** One cell of a table: a size with its change from the default mode, or why there is none. */
    private record Size(@Nullable Long bytes, long change, boolean failed) {
        String text() {
            if (bytes == null) {
                return failed ? "failed" : "n/a";
            }
            return change == 0 ? bytes.toString() : bytes + " (" + signed(change) + ")";
        }
    }

    LayoutSizes(List<LayoutRun> runs) {
        this.runs = runs;
        modes = runs.stream()
                .flatMap(run -> run.modes().stream())
                .map(LayoutRun.InMode::mode)
                .distinct()
                .sorted()
                .toList();
        objects = sizes(runs, Inspection::layouts, Layout::name, Layout::size);
        classes = names(objects);
    }

    private static <T> List<Sizes> sizes(
            List<LayoutRun> runs,
            Function<Inspection, List<T>> items,
            Function<T, String> name,
            Function<T, Long> size) {
        List<Sizes> all = new ArrayList<>();
        for (LayoutRun run : runs) {
            Map<Mode, Map<String, Long>> bytes = new EnumMap<>(Mode.class);
            run.modes()
                    .forEach(mode -> Stream.ofNullable(mode.inspection())
                            .flatMap(inspection -> items.apply(inspection).stream())
                            .forEach(item -> bytes.computeIfAbsent(mode.mode(), key -> new LinkedHashMap<>())
                                    .put(name.apply(item), size.apply(item))));
            all.add(new Sizes(run, bytes));
        }
        return all;
    }

    /** In the order of the newest JDK, which has the most. */
    private static List<String> names(List<Sizes> sizes) {
        return sizes.stream()
                .sorted(Comparator.comparingInt(one -> -one.run().jdk().feature()))
                .flatMap(one -> one.bytes().values().stream())
                .flatMap(byName -> byName.keySet().stream())
                .distinct()
                .toList();
    }

    /** Those that have a size somewhere. */
    List<String> classes() {
        return classes;
    }

    /** Speaks of the newest JDK that measured anything. */
    String finding() {
        Optional<Sizes> newest =
                objects.stream().filter(one -> !one.bytes().isEmpty()).reduce((older, newer) -> newer);
        if (newest.isEmpty()) {
            return "Nothing has a size.";
        }
        Sizes sizes = newest.get();
        Mode base = sizes.bytes().keySet().iterator().next();
        Map<String, Long> usual = sizes.in(base);
        long total = sum(usual);
        String what = usual.size() == 1
                ? usual.keySet().iterator().next() + " takes "
                : "one object of each of these " + usual.size() + " kinds takes, in all, ";
        String others = sizes.bytes().keySet().stream()
                .filter(mode -> mode != base && sum(sizes.in(mode)) != total)
                .map(mode -> sum(sizes.in(mode)) + " with " + mode.label())
                .collect(Collectors.joining(", "));
        String alike = madeAlike(sizes.run());
        return "On JDK " + ByJdk.label(sizes.run(), runs) + ", " + what + total + " bytes "
                + (base == Mode.DEFAULT ? "by default" : "with " + base.label())
                + (!others.isEmpty()
                        ? "; " + others
                        : sizes.bytes().size() > 1 && alike.isEmpty() ? ", and in every other mode" : "")
                + "." + alike + " A size is in bytes, and leaves out the objects that fields refer to.";
    }

    /** A sentence on the modes that the user's flags leave no different from the default, or nothing. */
    private static String madeAlike(LayoutRun run) {
        List<String> alike = run.sameAsDefault().stream().map(Mode::label).toList();
        return run.flags().isEmpty() || alike.isEmpty()
                ? ""
                : " With your flags the default already has the layout of " + String.join(" and ", alike)
                        + ", so this does not show what that costs or saves. Leave them out to see it.";
    }

    Table table(List<String> names) {
        return table("Class", objects, names);
    }

    private Table table(String title, List<Sizes> sizes, List<String> names) {
        List<Table.Column> columns = new ArrayList<>(List.of(left(title), left("JDK")));
        modes.forEach(mode -> columns.add(right(mode.label())));
        List<Table.Line> lines = new ArrayList<>();
        for (String name : names) {
            var same = new ByJdk<List<Size>>(runs);
            sizes.stream()
                    .filter(one -> modes.stream().anyMatch(mode -> one.in(mode).containsKey(name)))
                    .forEach(one -> same.add(
                            modes.stream().map(mode -> one.size(mode, name)).toList(), one.run()));
            same.forEach((cells, jdks) -> {
                List<String> values = new ArrayList<>(List.of(name, jdks));
                List<Table.Alert> alerts = new ArrayList<>();
                for (Size cell : cells) {
                    if (cell.failed()) {
                        alerts.add(Table.Alert.failed(values.size()));
                    }
                    values.add(cell.text());
                }
                lines.add(new Table.Line(values, same.features(cells), alerts));
            });
        }
        return new Table(columns, lines);
    }

    /** For many classes: what each mode does to them all, and those that it changes most. */
    List<Block> ranking() {
        List<Table.Line> lines = new ArrayList<>();
        for (Sizes sizes : objects) {
            for (Mode mode : sizes.bytes().keySet()) {
                var changes = sizes.changes(mode).values();
                boolean compared = mode != Mode.DEFAULT && !changes.isEmpty();
                List<String> values = List.of(
                        ByJdk.label(sizes.run(), runs),
                        mode.label(),
                        String.valueOf(sizes.in(mode).size()),
                        String.valueOf(sum(sizes.in(mode))),
                        compared ? signed(sum(sizes.changes(mode))) : "",
                        compared
                                ? String.valueOf(changes.stream()
                                        .filter(change -> change > 0)
                                        .count())
                                : "",
                        compared
                                ? String.valueOf(changes.stream()
                                        .filter(change -> change < 0)
                                        .count())
                                : "");
                lines.add(new Table.Line(values, List.of(sizes.run().jdk().feature()), List.of()));
            }
        }
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Table(
                List.of(
                        left("JDK"),
                        left("Mode"),
                        right("Classes"),
                        right("Bytes, one of each"),
                        right("Change"),
                        right("Classes that grow"),
                        right("Classes that shrink")),
                lines));
        addRanked(blocks, "The classes that grow most in some mode:", Sizes::changes, 1);
        addRanked(blocks, "The classes that shrink most in some mode:", Sizes::changes, -1);
        addRanked(blocks, "The largest classes:", Sizes::in, 1);
        blocks.add(new Block.Paragraph("The CSV and JSON formats list every class."));
        return blocks;
    }

    /** Ranks by bytes, and among equals puts the smaller class first, because it changes by the larger share. */
    private void addRanked(
            List<Block> blocks, String title, BiFunction<Sizes, Mode, Map<String, Long>> measure, int sign) {
        Map<String, Long> most = new LinkedHashMap<>();
        Map<String, Long> smallest = new LinkedHashMap<>();
        for (Sizes sizes : objects) {
            for (Mode mode : modes) {
                measure.apply(sizes, mode).forEach((name, bytes) -> most.merge(name, sign * bytes, Math::max));
                sizes.in(mode).forEach((name, bytes) -> smallest.merge(name, bytes, Math::min));
            }
        }
        List<String> top = most.entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.<String, Long>comparingByValue()
                        .reversed()
                        .thenComparing(entry -> smallest.getOrDefault(entry.getKey(), 0L)))
                .limit(RANKED)
                .map(Map.Entry::getKey)
                .toList();
        if (!top.isEmpty()) {
            blocks.addAll(List.of(new Block.Paragraph(title), table(top)));
        }
    }

    List<Block> footprints() {
        List<Footprint> newest = runs.stream()
                .flatMap(run -> run.inspections().stream().limit(1))
                .reduce((older, newer) -> newer)
                .map(Inspection::footprints)
                .orElse(List.of());
        if (newest.isEmpty()) {
            return List.of();
        }
        List<Sizes> sizes = sizes(runs, Inspection::footprints, Footprint::container, Footprint::bytes);
        String each = newest.stream()
                .map(one -> Numbers.decimals((double) one.bytes() / one.elements(), 1) + " in " + one.container())
                .collect(Collectors.joining(", "));
        return List.of(
                new Block.Heading("Whole containers"),
                new Block.Paragraph(
                        "Bytes for each of " + newest.get(0).elements() + " distinct numbers, with their boxes: " + each
                                + ". The map has each box as both key and value. The table gives the totals."),
                table("Container", sizes, names(sizes)));
    }

    private static long sum(Map<String, Long> bytes) {
        return bytes.values().stream().mapToLong(Long::longValue).sum();
    }

    private static String signed(long change) {
        return (change > 0 ? "+" : "") + change;
    }
}
