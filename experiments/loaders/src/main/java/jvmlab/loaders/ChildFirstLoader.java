package jvmlab.loaders;

import org.jspecify.annotations.Nullable;

/** Prefers its own copy of a class to its parent's, as a web application's loader does. */
public class ChildFirstLoader extends SourceLoader {
    static {
        registerAsParallelCapable();
    }

    public ChildFirstLoader(@Nullable ClassLoader parent, ClassSource source) {
        super(parent, source);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = findLoadedClass(name);
            // The JVM lets only its own loaders define a class in java.*.
            if (type == null && !name.startsWith("java.")) {
                type = defineOwn(name);
            }
            if (type == null) {
                ClassLoader parent = getParent();
                type = parent == null ? Class.forName(name, false, null) : parent.loadClass(name);
            }
            if (resolve) {
                resolveClass(type);
            }
            return type;
        }
    }
}
