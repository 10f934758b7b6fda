package jvmlab.loaders;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives the newest version of a class. A loader can define a name only once, so a change to any class in use takes a
 * new loader; the old one, with all its classes, can be collected once nothing else refers to it.
 */
public final class HotReloader {
    private final @Nullable ClassLoader parent;
    private final ClassSource source;
    private Generation current;

    public HotReloader(@Nullable ClassLoader parent, ClassSource source) {
        this.parent = parent;
        this.source = source;
        this.current = new Generation(parent, source);
    }

    public synchronized Class<?> load(String name) throws ClassNotFoundException {
        if (current.differsFrom(source)) {
            current = new Generation(parent, source);
        }
        return current.loader.loadClass(name);
    }

    private static final class Generation {
        /** Contents, not time stamps: two writes can fall within one tick of the file system's clock. */
        private final Map<String, byte[]> inUse = new ConcurrentHashMap<>();

        final ClassLoader loader;

        Generation(@Nullable ClassLoader parent, ClassSource source) {
            loader = new ChildFirstLoader(parent, name -> inUse.computeIfAbsent(name, source::read));
        }

        boolean differsFrom(ClassSource source) {
            return inUse.entrySet().stream()
                    .anyMatch(file -> !Arrays.equals(file.getValue(), source.read(file.getKey())));
        }
    }
}
