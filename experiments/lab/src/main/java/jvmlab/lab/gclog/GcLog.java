package jvmlab.lab.gclog;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads GC logs of JDK 6 to 25. */
public final class GcLog {
    private GcLog() {}

    /**
     * Gives each collection to {@code consumer}, in order, on the calling thread and in constant memory. The files may
     * be gzipped, and those of a rotated set may come in any order.
     *
     * @throws jvmlab.lab.InputException if a file cannot be read, or is no GC log
     */
    public static Reading read(List<Path> files, Consumer<GcEvent> consumer) {
        throw new UnsupportedOperationException("Cannot read " + files + " for " + consumer);
    }

    /** All collections of a small log. */
    public static List<GcEvent> events(Path file) {
        List<GcEvent> events = new ArrayList<>();
        read(List.of(file), events::add);
        return events;
    }
}
