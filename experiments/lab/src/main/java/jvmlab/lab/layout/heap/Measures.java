package jvmlab.lab.layout.heap;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jvmlab.lab.layout.Geometry;
import jvmlab.lab.layout.Inspection;
import jvmlab.lab.layout.Layout;
import jvmlab.lab.layout.Subject;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.layout.hprof.FieldType;

/** What the probe has measured in one mode, in the form that sizing a heap needs. */
record Measures(Geometry geometry, Map<String, Layout> layouts) {
    static Measures of(Inspection inspection) {
        return new Measures(
                inspection.geometry(), inspection.layouts().stream().collect(toMap(Layout::name, layout -> layout)));
    }

    /** An empty array of each type, which shows where its elements start. */
    static List<Subject> arrays() {
        return Stream.of(FieldType.values())
                .map(element -> Subject.parse(emptyArray(element)))
                .toList();
    }

    private static String emptyArray(FieldType element) {
        return element.type().getClassName() + "[0]";
    }

    long firstElement(FieldType element) {
        return layout(emptyArray(element)).fields().getFirst().offset();
    }

    Layout layout(String name) {
        return Objects.requireNonNull(layouts.get(name), () -> name + " was not measured");
    }

    Census.Widths widths() {
        return new Census.Widths(geometry.header(), geometry.reference(), geometry.alignment());
    }

    long aligned(long bytes) {
        return Math.ceilDiv(bytes, geometry.alignment()) * geometry.alignment();
    }
}
