package jvmlab.loaders;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

/** What {@link RecordingLoader}s did, in order. Loaders that share a log show how a request travels between them. */
public final class LoadLog {
    public enum Step {
        /** The loader's {@code loadClass} was called. */
        ASKED,
        /** Its parent had no answer, so it looked in its own source. */
        SEARCHED,
        DEFINED
    }

    private static final class Event {
        final String loader;
        final Step step;
        final String className;

        Event(String loader, Step step, String className) {
            this.loader = loader;
            this.step = step;
            this.className = className;
        }
    }

    private final List<Event> events = new CopyOnWriteArrayList<>();

    void add(String loader, Step step, String className) {
        events.add(new Event(loader, step, className));
    }

    /** The classes for which the labelled loader took this step, with repeats. */
    public List<String> classes(String loader, Step step) {
        return events.stream()
                .filter(event -> event.loader.equals(loader) && event.step == step)
                .map(event -> event.className)
                .collect(Collectors.toList());
    }

    /** Every step taken for one class, each in the form {@code "child ASKED"}. */
    public List<String> trail(String className) {
        return events.stream()
                .filter(event -> event.className.equals(className))
                .map(event -> event.loader + " " + event.step)
                .collect(Collectors.toList());
    }

    public void clear() {
        events.clear();
    }
}
