package jvmlab.probes.claims;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.RecordingLoader;

/**
 * The classes that a probe experiments on are nested in it. Their literals serve only as names: each trial defines a
 * fresh copy in a loader of its own, which has never been linked or initialised.
 */
public final class Specimens {
    public static final ClassSource CLASS_PATH = ClassSource.resources(ClassLoader.getSystemClassLoader());

    private Specimens() {}

    public static byte[] bytes(Class<?> specimen) {
        return Objects.requireNonNull(CLASS_PATH.read(specimen.getName()));
    }

    public static ClassSource source(Class<?>... specimens) {
        return CLASS_PATH.only(Arrays.stream(specimens).map(Class::getName).toArray(String[]::new));
    }

    /** A loader that sees the boot classes and these specimens, and nothing else. */
    public static RecordingLoader loader(Class<?>... specimens) {
        return new RecordingLoader(null, source(specimens));
    }

    /** Calls the one static method of this name in the loader's copy of a specimen. What it throws is thrown. */
    public static Object call(ClassLoader loader, Class<?> specimen, String name, Object... arguments)
            throws Exception {
        Method method = Arrays.stream(loader.loadClass(specimen.getName()).getDeclaredMethods())
                .filter(declared -> declared.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(name));
        method.setAccessible(true);
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error) {
                throw (Error) e.getCause();
            }
            throw e;
        }
    }

    /** Whether {@code action} throws an {@code expected}. Anything else that it throws is a fault of the probe. */
    public static boolean fails(Class<? extends Throwable> expected, Callable<?> action) throws Exception {
        try {
            action.call();
            return false;
        } catch (Exception | Error thrown) {
            if (expected.isInstance(thrown)) {
                return true;
            }
            throw thrown;
        }
    }

    /** The classes that a loader has defined, by their short names. */
    public static String defined(RecordingLoader loader) {
        return loader.defined().stream()
                .map(name -> name.substring(Math.max(name.lastIndexOf('$'), name.lastIndexOf('.')) + 1))
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
