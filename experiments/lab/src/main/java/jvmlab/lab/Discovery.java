package jvmlab.lab;

import io.github.classgraph.ClassGraph;
import io.github.classgraph.ScanResult;
import java.lang.reflect.Constructor;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;

/** Finds the implementations of a type, so that a new one is one file and there is no list to edit. */
public final class Discovery {
    private Discovery() {}

    /**
     * An instance of each concrete top-level class that implements {@code type} and is in its package or below, in the
     * order of their names. Each needs a constructor without parameters; neither has to be public.
     */
    public static <T> List<T> all(Class<T> type) {
        return implementations(type, source(type), type.getPackageName(), type.getClassLoader()).stream()
                .map(found -> type.cast(instance(found)))
                .toList();
    }

    /** The concrete top-level classes of this type in and below a package of a jar or folder. None is initialised. */
    public static List<Class<?>> implementations(Class<?> type, Path source, String packageName, ClassLoader loader) {
        try (ScanResult scan = new ClassGraph()
                .enableClasspathEntries(List.of(source))
                .enableClassInfo()
                .disableNestedJarScanning()
                .acceptPackages(packageName)
                .ignoreClassVisibility()
                .scan()) {
            return scan
                    .getAllClassesImplementing(type)
                    .filter(found -> !found.isAbstract() && !found.isNestedClass())
                    .getNames()
                    .stream()
                    .<Class<?>>map(name -> load(name, loader))
                    .toList();
        }
    }
    /** The jar or folder that a class came from. */
    public static Path source(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Object instance(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + type.getName() + " without arguments", e);
        }
    }
}
