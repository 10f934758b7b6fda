package jvmlab.loaders;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The textbook loader: it asks its parent first, and defines from its source what the parent lacks. A null parent is
 * the boot loader.
 *
 * <p>It is parallel-capable. A subclass is so only if it registers too; otherwise it locks the whole loader.
 */
public class SourceLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final ClassSource source;

    public SourceLoader(@Nullable ClassLoader parent, ClassSource source) {
        super(parent);
        this.source = source;
    }

    public static SourceLoader inMemory(@Nullable ClassLoader parent, Map<String, byte[]> classFiles) {
        return new SourceLoader(parent, ClassSource.memory(classFiles));
    }

    public static SourceLoader inDirectory(@Nullable ClassLoader parent, Path root) {
        return new SourceLoader(parent, ClassSource.directory(root));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = defineOwn(name);
        if (type == null) {
            throw new ClassNotFoundException(name);
        }
        return type;
    }

    /** Defines the class from this loader's source; null where the source lacks it. */
    protected final @Nullable Class<?> defineOwn(String name) {
        byte[] bytes = source.read(name);
        return bytes == null ? null : defineClass(name, bytes, 0, bytes.length);
    }

    /** Whether the JVM has this loader on record for the class: as its definer, or as one that it asked for it. */
    public final boolean hasLoaded(String name) {
        return findLoadedClass(name) != null;
    }

    /** The object that {@code loadClass(name)} locks: the loader itself, unless it is parallel-capable. */
    public final Object lockFor(String name) {
        return getClassLoadingLock(name);
    }
}
