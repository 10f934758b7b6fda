package jvmlab.lab.layout.view;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.layout.heap.ByteRange;
import jvmlab.lab.layout.heap.HeapRun;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Drawing;
import jvmlab.lab.page.Figure;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** A whole heap in each mode: the decision, the totals, the classes behind them, and the bytes that hold nothing. */
final class HeapPage {
    private static final int RANKED = 8;

    /** {@code bytes} is null where a histogram gives only {@code low} and {@code high}. */
    record Heap(
            String subject,
            int jdk,
            Mode mode,
            Status status,
            @Nullable String reason,
            @Nullable Long bytes,
            @Nullable Long low,
            @Nullable Long high,
            HeapRun.@Nullable Waste waste,
            List<OfClass> classes) {}

    record OfClass(
            @JsonProperty("class") String name,
            long instances,
            @Nullable Long bytes,
            long low,
            long high) {}

    record About(
            String subject,
            int jdk,
            Census.@Nullable Widths origin,
            List<HeapRun.NearStep> nearSteps,
            List<String> notes) {}

    record Output(List<Heap> heaps, List<About> heapDetails) {}

    private HeapPage() {}

    static Output json(List<HeapRun> runs) {
        return new Output(
                runs.stream()
                        .flatMap(run -> run.modes().stream().map(mode -> heap(run, mode)))
                        .toList(),
                runs.stream()
                        .map(run -> new About(
                                run.subject(), run.jdk().feature(), run.origin(), run.nearSteps(), run.notes()))
                        .toList());
    }

    private static Heap heap(HeapRun run, HeapRun.InMode mode) {
        if (mode.status() != Status.OK) {
            return new Heap(
                    run.subject(),
                    run.jdk().feature(),
                    mode.mode(),
                    mode.status(),
                    mode.reason(),
                    null,
                    null,
                    null,
                    null,
                    List.of());
        }
        ByteRange bytes = mode.bytes();
        return new Heap(
                run.subject(),
                run.jdk().feature(),
                mode.mode(),
                mode.status(),
                null,
                bytes.exact(),
                bytes.low(),
                bytes.high(),
                mode.waste(),
                mode.classes().stream()
                        .map(part -> new OfClass(
                                part.name(),
                                part.instances(),
                                part.bytes().exact(),
                                part.bytes().low(),
                                part.bytes().high()))
                        .toList());
    }

    static Page of(List<HeapRun> runs) {
        return of(runs, json(runs));
    }

    static Page of(List<HeapRun> runs, Output output) {
        List<List<String>> rows = output.heaps().stream()
                .flatMap(heap -> heap.classes().stream()
                        .map(part -> List.of(
                                heap.subject(),
                                String.valueOf(heap.jdk()),
                                heap.mode().label(),
                                part.name(),
                                String.valueOf(part.instances()),
                                Objects.toString(part.bytes(), ""),
                                String.valueOf(part.low()),
                                String.valueOf(part.high()))))
                .toList();
        // The newest JDK has the most modes, and so the whole decision.
        return new Page(
                "heap",
                "Whole heaps",
                runs.stream()
                        .sorted(Comparator.comparing(HeapRun::subject)
                                .thenComparingInt(run -> -run.jdk().feature()))
                        .flatMap(run -> blocks(run).stream())
                        .toList(),
                Table.of(Table.fields("subject", "jdk", "mode", "class", "instances", "bytes", "low", "high"), rows),
                output);
    }

    private static List<Block> blocks(HeapRun run) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Block.Heading(run.subject() + " on JDK " + run.jdk().feature()
                + (run.flags().isEmpty() ? "" : ", with " + Flags.join(run.flags()))));
        blocks.add(new Block.Paragraph(
                run.baseline().map(baseline -> HeapDecision.of(run, baseline)).orElse("No mode could be measured.")));
        List<String> notes = new ArrayList<>(run.notes());
        run.baseline().ifPresent(baseline -> notes.add(origin(run, baseline)));
        run.modes().stream()
                .filter(mode -> mode.reason() != null)
                .forEach(mode ->
                        notes.add(mode.mode().label() + " is " + mode.status().label() + ": " + mode.reason() + "."));
        blocks.add(new Block.Bullets(notes));
        run.baseline().ifPresent(baseline -> {
            List<HeapRun.InMode> modes = run.modes().stream()
                    .filter(mode -> mode.status() == Status.OK)
                    .toList();
            blocks.addAll(figure(modes, baseline));
            blocks.add(totals(modes, baseline));
            blocks.addAll(ranked("The classes that shrink most", modes, baseline, -1));
            blocks.addAll(ranked("The classes that grow most", modes, baseline, 1));
            blocks.addAll(nearSteps(run.nearSteps()));
        });
        return blocks;
    }

    private static String origin(HeapRun run, HeapRun.InMode baseline) {
        Census.Widths origin = run.origin();
        String against = " Changes are against the mode " + baseline.mode().label() + ".";
        return origin == null
                ? "The dump does not show how its JVM laid objects out." + against
                : "Its JVM seems to have had headers of " + origin.header() + " bytes, references of "
                        + origin.reference() + " and an alignment of " + origin.alignment()
                        + (origin.equals(baseline.widths())
                                ? ", which is the mode " + baseline.mode().label() + "."
                                : ", which none of these modes has." + against);
    }

    private static List<Block> figure(List<HeapRun.InMode> modes, HeapRun.InMode baseline) {
        List<Drawing.Mark> marks = modes.stream()
                .map(mode -> new Drawing.Mark(
                        mode.mode().label(),
                        (mode.bytes().low() + mode.bytes().high()) / 2.0,
                        null,
                        null,
                        HeapDecision.bytes(mode.bytes()),
                        mode.mode() == baseline.mode() ? "baseline" : ""))
                .toList();
        return Figure.of(
                "The bytes of all objects in each mode. The others are held against the grey one.",
                List.of(new Figure.View(null, "", "", new Drawing.Bars("bytes", marks))));
    }

    private static Table totals(List<HeapRun.InMode> modes, HeapRun.InMode baseline) {
        ByteRange base = baseline.bytes();
        List<List<String>> rows = new ArrayList<>();
        for (HeapRun.InMode mode : modes) {
            ByteRange bytes = mode.bytes();
            HeapRun.Waste waste = mode.waste();
            rows.add(List.of(
                    mode.mode().label(),
                    HeapDecision.bytes(bytes),
                    mode.mode() == baseline.mode()
                            ? ""
                            : change(bytes, base, change -> Numbers.decimals(100 * change / base.high(), 1) + "%"),
                    waste == null ? "" : Numbers.percent((double) waste.headers() / bytes.high()),
                    waste == null ? "" : Numbers.percent((double) waste.padding() / bytes.high())));
        }
        return Table.of(
                        List.of(
                                Table.left("Mode"),
                                Table.right("Heap"),
                                Table.right("Change"),
                                Table.right("Headers"),
                                Table.right("Padding")),
                        rows)
                .withoutEmptyColumns();
    }

    private static String change(ByteRange bytes, ByteRange base, DoubleFunction<String> shown) {
        return Stream.of(bytes.low() - base.high(), bytes.high() - base.low())
                .map(change -> change == 0 ? "0" : (change > 0 ? "+" : "") + shown.apply((double) change))
                .distinct()
                .collect(joining(" to "));
    }

    /** By their largest change in the direction of {@code sign}. Only the modes that change the whole heap that way have a column. */
    private static List<Block> ranked(String title, List<HeapRun.InMode> modes, HeapRun.InMode baseline, int sign) {
        Map<Mode, Map<String, ByteRange>> others = new EnumMap<>(Mode.class);
        modes.stream()
                .filter(mode -> Long.signum(middle(mode.bytes()) - middle(baseline.bytes())) == sign)
                .forEach(mode -> others.put(
                        mode.mode(), mode.classes().stream().collect(toMap(HeapRun.Part::name, HeapRun.Part::bytes))));
        ToLongFunction<HeapRun.Part> most = part -> others.values().stream()
                .mapToLong(
                        bytes -> sign * (middle(bytes.getOrDefault(part.name(), part.bytes())) - middle(part.bytes())))
                .max()
                .orElse(0);
        List<List<String>> rows = baseline.classes().stream()
                .filter(part -> most.applyAsLong(part) > 0)
                .sorted(Comparator.comparingLong(most).reversed())
                .limit(RANKED)
                .map(part -> Stream.concat(
                                Stream.of(
                                        part.name(),
                                        String.valueOf(part.instances()),
                                        HeapDecision.bytes(part.bytes())),
                                others.values().stream()
                                        .map(bytes -> change(
                                                bytes.getOrDefault(part.name(), part.bytes()),
                                                part.bytes(),
                                                Numbers::bytes)))
                        .toList())
                .toList();
        List<Table.Column> columns = new ArrayList<>(List.of(
                Table.left("Class"),
                Table.right("Objects"),
                Table.right(baseline.mode().label())));
        others.keySet().forEach(mode -> columns.add(Table.right(mode.label())));
        return rows.isEmpty() ? List.of() : List.of(new Block.Paragraph(title + ":"), Table.of(columns, rows));
    }

    private static long middle(ByteRange bytes) {
        return (bytes.low() + bytes.high()) / 2;
    }

    private static List<Block> nearSteps(List<HeapRun.NearStep> near) {
        List<List<String>> rows = near.stream()
                .limit(RANKED)
                .map(one -> List.of(
                        one.name(),
                        String.valueOf(one.instances()),
                        one.size() + " to " + (one.size() - one.step()) + " B",
                        one.over() + " B",
                        Numbers.bytes((double) one.saving())))
                .toList();
        return rows.isEmpty()
                ? List.of()
                : List.of(
                        new Block.Paragraph(
                                "The classes that one small field less would make a whole step of the alignment smaller:"),
                        Table.of(
                                List.of(
                                        Table.left("Class"),
                                        Table.right("Objects"),
                                        Table.right("Size"),
                                        Table.right("Field to remove"),
                                        Table.right("Saves")),
                                rows));
    }
}
