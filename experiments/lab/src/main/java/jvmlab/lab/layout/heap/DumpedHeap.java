package jvmlab.lab.layout.heap;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.layout.ByteMap;
import jvmlab.lab.layout.Geometry;
import jvmlab.lab.layout.Layout;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.layout.hprof.Lengths;

/** A heap of which a dump gives every class's fields and every array's length, so that its sizes are exact. */
final class DumpedHeap implements HeapSource {
    private static final int MOST_NEAR_STEPS = 100;

    /** Below these, the objects that nothing refers to are those that the JVM itself holds, such as its archived strings. */
    private static final long LEAST_GARBAGE = 50_000;

    private static final double LEAST_GARBAGE_SHARE = 0.03;
    private static final long FILLERS_WORTH_A_NOTE = 1 << 20;

    private final Census census;
    private final DumpShapes shapes;
    private final List<String> names;

    /** {@code ask} is called while the dump is still being read. */
    static DumpedHeap read(Path file, Consumer<Questions> ask) {
        return new DumpedHeap(Census.of(file, (classes, widths) -> ask.accept(new DumpShapes(classes, widths))));
    }

    private DumpedHeap(Census census) {
        this.census = census;
        shapes = new DumpShapes(census.classes(), census.widths());
        names = census.classes().stream()
                .map(type -> type.instances() > 0 ? HeapSource.shown(type.name()) : "")
                .toList();
    }

    @Override
    public Sized size(Jdk jdk, List<Measures> measured) {
        return new Sized(census.widths(), this::in, this::nearSteps, notes(jdk, measured.getFirst()));
    }

    private Sizes in(Measures measures) {
        Geometry geometry = measures.geometry();
        List<HeapRun.Part> parts = new ArrayList<>();
        long headers = 0;
        long padding = 0;
        long classObjects = 0;
        long classSize = measures.layout(DumpShapes.CLASS).size();
        for (int i = 0; i < census.classes().size(); i++) {
            Census.DumpedClass type = census.classes().get(i);
            // A class's static fields are at the end of its Class object.
            classObjects += measures.aligned(classSize
                    + type.statics().stream()
                            .mapToInt(field -> field.bytes(geometry.reference()))
                            .sum());
            if (type.instances() > 0) {
                Layout layout = shapes.layout(i, measures);
                long bytes = type.isStackChunk()
                        ? Objects.requireNonNull(census.stacks().get(geometry.reference()))
                                .bytes(layout.size(), Long.BYTES, geometry.alignment())
                        : type.instances() * layout.size();
                parts.add(new HeapRun.Part(names.get(i), type.instances(), ByteRange.of(bytes)));
                headers += type.instances() * geometry.header();
                padding += type.instances()
                        * ByteMap.of(layout, geometry).stream()
                                .filter(region -> region.kind() == ByteMap.Kind.PADDING)
                                .mapToLong(ByteMap.Region::size)
                                .sum();
            }
        }
        parts.add(new HeapRun.Part(DumpShapes.CLASS, census.classes().size(), ByteRange.of(classObjects)));
        headers += (long) census.classes().size() * geometry.header();
        for (Census.ArrayType array : census.arrays()) {
            Lengths lengths = array.lengths();
            int width = array.element().bytes(geometry.reference());
            long bytes = lengths.bytes(measures.firstElement(array.element()), width, geometry.alignment());
            long own = lengths.count() * (geometry.header() + Integer.BYTES);
            parts.add(new HeapRun.Part(HeapSource.shown(array.name()), lengths.count(), ByteRange.of(bytes)));
            headers += own;
            padding += bytes - own - lengths.elements() * width;
        }
        return new Sizes(HeapRun.Part.merged(parts), new HeapRun.Waste(headers, padding));
    }

    /** Of the classes that are not the JDK's, where a field of at most 4 bytes is all that crosses the step. */
    private List<HeapRun.NearStep> nearSteps(Measures measures) {
        int step = measures.geometry().alignment();
        List<HeapRun.NearStep> near = new ArrayList<>();
        for (int i = 0; i < census.classes().size(); i++) {
            Census.DumpedClass type = census.classes().get(i);
            if (type.instances() > 0 && !type.ofJdk() && !names.get(i).endsWith("$$Lambda")) {
                Layout layout = shapes.layout(i, measures);
                long over = layout.fields().stream()
                                .mapToLong(Layout.Field::end)
                                .max()
                                .orElse(0)
                        - (layout.size() - step);
                if (over > 0
                        && over <= Integer.BYTES
                        && type.fields().stream()
                                .anyMatch(field ->
                                        field.type().bytes(measures.geometry().reference()) >= over)) {
                    near.add(new HeapRun.NearStep(names.get(i), type.instances(), layout.size(), over, step));
                }
            }
        }
        return near.stream()
                .sorted(Comparator.comparingLong(one -> -one.saving()))
                .limit(MOST_NEAR_STEPS)
                .toList();
    }

    private List<String> notes(Jdk jdk, Measures measures) {
        List<String> notes = new ArrayList<>();
        if (census.unreferenced() > Math.max(LEAST_GARBAGE, LEAST_GARBAGE_SHARE * census.instances())) {
            notes.add(
                    "The dump holds garbage, and these sizes include it: nothing refers to about "
                            + 100 * census.unreferenced() / census.instances()
                            + "% of its objects. For the live heap, take the dump with `jcmd PID GC.heap_dump FILE`, or use --pid.");
        }
        if (census.classes().stream().anyMatch(type -> hasOtherFields(type, measures))) {
            boolean charStrings = census.classes().stream()
                    .anyMatch(type -> type.name().equals("java/lang/String")
                            && type.fields().stream()
                                    .noneMatch(field -> field.name().equals("coder")));
            notes.add("The dump is from another version than " + jdk + ". These are its objects as " + jdk
                    + " would lay them out, but there the JDK's own classes keep other objects."
                    + (charStrings && jdk.feature() > 8
                            ? " Above all, most strings take a byte for each character from JDK 9, and the dump's char[] take two."
                            : ""));
        }
        if (census.fillerBytes() >= FILLERS_WORTH_A_NOTE) {
            notes.add("Left out: " + (census.fillerBytes() >> 20)
                    + " MB of int arrays that nothing refers to. Collectors fill unused space with those.");
        }
        return notes;
    }

    private static boolean hasOtherFields(Census.DumpedClass type, Measures measures) {
        return DumpShapes.ownLayout(type, measures)
                .filter(own -> !own.fields().stream()
                        .filter(field -> field.owner().equals(own.name()))
                        .map(Layout.Field::name)
                        .collect(toSet())
                        .equals(type.fields().stream().map(Census.Field::name).collect(toSet())))
                .isPresent();
    }
}
