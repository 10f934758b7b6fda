package jvmlab.lab.layout;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Accounts for every byte of an object, from 0 to the size that the JVM gave. */
public final class ByteMap {
    public enum Kind {
        HEADER,
        FIELD,
        /** No longer than alignment calls for. */
        PADDING,
        /** Longer: fields that the JVM injects, or the padding of {@code @Contended}. */
        UNATTRIBUTED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Region(long offset, long size, Kind kind, String name) {}

    private final List<Region> regions = new ArrayList<>();
    private long end;

    private ByteMap() {}

    public static List<Region> of(Layout layout, Geometry geometry) {
        var map = new ByteMap();
        boolean compact = geometry.classPointer() == 0;
        map.add(geometry.markWord(), Kind.HEADER, compact ? "mark word, with the class" : "mark word");
        map.add(geometry.classPointer(), Kind.HEADER, "class pointer");
        if (layout.array() && geometry.arrayLengthOffset() >= 0) {
            map.gapTo(geometry.arrayLengthOffset(), Integer.BYTES);
            map.add(Integer.BYTES, Kind.HEADER, "array length");
        }
        String previousOwner = "";
        for (Layout.Field field : layout.fields()) {
            // Elements can start on a word, and up to JDK 14 a subclass starts where a reference could.
            long alignment = layout.array()
                    ? Long.BYTES
                    : Math.max(field.size(), field.owner().equals(previousOwner) ? 1 : geometry.reference());
            map.gapTo(field.offset(), alignment);
            map.add(field.size(), Kind.FIELD, describe(field, layout));
            previousOwner = field.owner();
        }
        map.gapTo(layout.size(), geometry.alignment());
        return List.copyOf(map.regions);
    }

    private static String describe(Layout.Field field, Layout layout) {
        boolean inherited = !layout.array() && !field.owner().equals(layout.name());
        return simple(field.type()) + " " + (inherited ? simple(field.owner()) + "." : "") + field.name()
                + (field.hidden() ? " (hidden from reflection)" : "");
    }

    private static String simple(String type) {
        return type.substring(type.lastIndexOf('.') + 1);
    }

    private void gapTo(long offset, long alignment) {
        if (offset - end < alignment) {
            add(offset - end, Kind.PADDING, "padding");
        } else {
            add(offset - end, Kind.UNATTRIBUTED, "hidden fields or padding");
        }
    }

    private void add(long size, Kind kind, String name) {
        if (size > 0) {
            regions.add(new Region(end, size, kind, name));
            end += size;
        }
    }
}
