package jvmlab.lab.layout.heap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.layout.Layout;
import jvmlab.lab.layout.LayoutPlan;
import jvmlab.lab.layout.LayoutPlanner;
import jvmlab.lab.layout.LayoutRequest;
import jvmlab.lab.layout.hprof.FieldType;

/**
 * What {@code jcmd PID GC.class_histogram} or {@code jmap -histo} prints. It has neither fields nor lengths, so only a class
 * that the JDK or the class path has gets an exact size.
 */
record ClassHistogram(List<Line> lines, LayoutRequest request) implements HeapSource, HeapSource.Questions {
    private static final Pattern LINE =
            Pattern.compile("^[\\h\\uFEFF]*(\\d{1,9}):\\h+(\\d{1,15})\\h+(\\d{1,15})\\h+(\\S+)", Pattern.MULTILINE);
    private static final long MOST_BYTES = 64 << 20;

    /** The smaller classes hold too little to be worth loading. */
    private static final int MOST_MEASURED = 500;

    record Line(String name, long instances, long bytes) {
        Optional<FieldType> element() {
            return name.startsWith("[")
                    ? Optional.of(Stream.of(FieldType.values())
                            .filter(type -> name.equals("[" + type.type().getDescriptor()))
                            .findFirst()
                            .orElse(FieldType.REFERENCE))
                    : Optional.empty();
        }
    }

    static ClassHistogram read(Path file, LayoutRequest request) {
        String text;
        try {
            text = Files.size(file) > MOST_BYTES ? "" : new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new InputException("Cannot read " + file + ": " + e, e);
        }
        List<MatchResult> rows = LINE.matcher(text).results().toList();
        if (rows.isEmpty()) {
            throw new InputException(
                    file
                            + " is neither an HPROF heap dump nor a class histogram in UTF-8 of up to 64 MB. Make a dump with `jcmd PID GC.heap_dump FILE`, or use --pid.");
        }
        if (rows.stream().filter(row -> row.group(1).equals("1")).count() > 1) {
            throw new InputException(file + " holds more than one class histogram. Keep the one that you mean.");
        }
        if (!Pattern.compile(
                        "^\\h*Total\\h+"
                                + rows.stream()
                                        .mapToLong(row -> Long.parseLong(row.group(2)))
                                        .sum() + "\\b",
                        Pattern.MULTILINE | Pattern.CASE_INSENSITIVE)
                .matcher(text)
                .find()) {
            throw new InputException(
                    file
                            + " is cut off: its lines do not add up to a last line that starts with `Total`. Give the whole histogram.");
        }
        return new ClassHistogram(
                rows.stream()
                        .map(row -> new Line(row.group(4), Long.parseLong(row.group(2)), Long.parseLong(row.group(3))))
                        // From JDK 19 these name the space that a collector has left unused.
                        .filter(line -> line.instances() > 0 && !line.name().contains("jdk.internal.vm.Filler"))
                        .toList(),
                request);
    }

    @Override
    public LayoutPlan plan(Jdk jdk) {
        List<String> names = Stream.concat(
                        lines.stream()
                                .map(Line::name)
                                .filter(name -> name.matches("[\\w$]+(\\.[\\w$]+)*")
                                        && !name.matches(".*\\.(jar|war|zip|class)"))
                                .limit(MOST_MEASURED),
                        Measures.arrays().stream().map(array -> array.name() + "[0]"))
                .toList();
        return LayoutPlanner.plan(
                new LayoutRequest(names, request.classPaths(), request.modes(), request.flags()), jdk.feature());
    }

    @Override
    public boolean needsBoth() {
        return true;
    }

    @Override
    public Sized size(Jdk jdk, List<Measures> measured) {
        Measures origin = measured.stream()
                .max(Comparator.comparingLong(measures ->
                        lines.stream().filter(line -> fits(line, measures)).count()))
                .orElseThrow();
        long known = lines.stream()
                .filter(line -> origin.layouts().containsKey(line.name()))
                .count();
        // Some classes of another version of the JDK have other fields, but in the wrong mode far more would not fit.
        if (lines.stream().filter(line -> fits(line, origin)).count() < 0.8 * known) {
            throw new InputException("The sizes in the histogram fit none of the modes that were measured on " + jdk
                    + ". Give the --jdk and the --flags of the JVM that printed it, and no --mode.");
        }
        return new Sized(
                origin.widths(),
                target -> new Sizes(
                        HeapRun.Part.merged(lines.stream()
                                .map(line -> new HeapRun.Part(
                                        HeapSource.shown(line.name()), line.instances(), bytes(line, origin, target)))
                                .toList()),
                        null),
                _ -> List.of(),
                List.of(
                        "A histogram has no lengths of arrays and no fields, so the sizes are ranges. --classpath narrows them, and a heap dump makes them exact."));
    }

    private static boolean fits(Line line, Measures measures) {
        Layout layout = measures.layouts().get(line.name());
        return layout != null && layout.size() * line.instances() == line.bytes();
    }

    private static ByteRange bytes(Line line, Measures origin, Measures target) {
        if (origin.widths().equals(target.widths())) {
            return ByteRange.of(line.bytes());
        }
        if (fits(line, origin) && target.layouts().containsKey(line.name())) {
            return ByteRange.of(line.instances() * target.layout(line.name()).size());
        }
        return line.element()
                .map(element -> ofArrays(line, element, origin, target))
                .orElseGet(() -> ofUnknownFields(line, origin, target));
    }

    /** Each array may have had any padding, and may get any. */
    private static ByteRange ofArrays(Line line, FieldType element, Measures origin, Measures target) {
        int before = element.bytes(origin.geometry().reference());
        int after = element.bytes(target.geometry().reference());
        long shift = target.firstElement(element) - origin.firstElement(element);
        int alignment = origin.geometry().alignment();
        if (before == after && alignment == target.geometry().alignment()) {
            return new ByteRange(
                    line.bytes() + line.instances() * alignment * Math.floorDiv(shift, alignment),
                    line.bytes() + line.instances() * target.aligned(shift));
        }
        long most = (line.bytes() - line.instances() * origin.firstElement(element)) / before;
        long fewest = Math.max(0, most - line.instances() * (alignment / before - 1));
        long bases = line.instances() * target.firstElement(element);
        return new ByteRange(
                bases + fewest * after,
                bases + most * after + line.instances() * (target.geometry().alignment() - 1));
    }

    /** Its fields may all be references, or none. Class objects and stack chunks differ in size, so their mean is rounded outwards. */
    private static ByteRange ofUnknownFields(Line line, Measures origin, Measures target) {
        double scale =
                (double) target.geometry().reference() / origin.geometry().reference();
        long most =
                Math.ceilDiv(line.bytes(), line.instances()) - origin.geometry().header();
        // Beside the padding at its end, an object can have a gap before its first field of 8 bytes.
        long least = Math.max(
                0,
                line.bytes() / line.instances()
                        - origin.geometry().header()
                        - (origin.geometry().alignment() - 1)
                        - Integer.BYTES);
        return new ByteRange(
                line.instances() * target.aligned(target.geometry().header() + (long) (least * Math.min(1, scale))),
                line.instances() * target.aligned(target.geometry().header() + (long) (most * Math.max(1, scale))));
    }
}
