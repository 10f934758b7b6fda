package jvmlab.loaders;

import java.util.Collections;
import java.util.List;
import jvmlab.loaders.LoadLog.Step;
import org.jspecify.annotations.Nullable;

/** A parent-first loader that logs each request, search and definition. */
public class RecordingLoader extends SourceLoader {
    static {
        registerAsParallelCapable();
    }

    private final String label;
    private final LoadLog log;

    public RecordingLoader(@Nullable ClassLoader parent, ClassSource source) {
        this(parent, source, "loader", new LoadLog());
    }

    /** Loaders that share a log need different labels. */
    public RecordingLoader(@Nullable ClassLoader parent, ClassSource source, String label, LoadLog log) {
        super(parent, source);
        this.label = label;
        this.log = log;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        log.add(label, Step.ASKED, name);
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        log.add(label, Step.SEARCHED, name);
        Class<?> type = super.findClass(name);
        log.add(label, Step.DEFINED, name);
        return type;
    }

    public List<String> asked() {
        return log.classes(label, Step.ASKED);
    }

    public int timesAsked(String name) {
        return Collections.frequency(asked(), name);
    }

    public List<String> defined() {
        return log.classes(label, Step.DEFINED);
    }
}
