package jvmlab.lab;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Finds the implementations of a type, so that a new one is one file and there is no list to edit. */
public final class Discovery {
    private static final String ENDING = ".class";

    private Discovery() {}

    /**
     * An instance of each concrete top-level class that implements {@code type} and is in its package or below, in the
     * order of their names. Each needs a constructor without parameters; neither has to be public.
     */
    public static <T> List<T> all(Class<T> type) {
        return classes(source(type), type.getPackageName(), type.getClassLoader()).stream()
                .filter(found -> type.isAssignableFrom(found) && !Modifier.isAbstract(found.getModifiers()))
                .map(found -> type.cast(instance(found)))
                .toList();
    }

    /** The top-level classes in and below a package of a jar or folder, loaded but not initialised. */
    public static List<Class<?>> classes(Path source, String packageName, ClassLoader loader) {
        try {
            return files(source, packageName.replace('.', '/') + "/").stream()
                    .filter(file -> file.endsWith(ENDING) && !file.contains("$") && !file.contains("-"))
                    .map(file ->
                            file.substring(0, file.length() - ENDING.length()).replace('/', '.'))
                    .sorted()
                    .<Class<?>>map(name -> load(name, loader))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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

    private static List<String> files(Path source, String folder) throws IOException {
        if (Files.isDirectory(source)) {
            try (Stream<Path> tree = Files.walk(source.resolve(folder))) {
                return tree.map(file -> source.relativize(file).toString().replace(File.separatorChar, '/'))
                        .toList();
            }
        }
        try (var jar = new ZipFile(source.toFile())) {
            return jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(folder))
                    .toList();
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
