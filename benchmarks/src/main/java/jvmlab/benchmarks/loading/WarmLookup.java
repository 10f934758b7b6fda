package jvmlab.benchmarks.loading;

import static jvmlab.benchmarks.Checks.require;

import java.util.Objects;
import jvmlab.benchmarks.PinnedBenchmark;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Is {@code loadClass} or {@code forName} quicker for a class that is already loaded, asked of the application's own
 * loader? {@link #loadClass} is the baseline.
 */
public class WarmLookup extends PinnedBenchmark {
    /** The names are about as long as each other, because each lookup converts and hashes its name. */
    public enum Target {
        APPLICATION("jvmlab.benchmarks.loading.Phase"),
        /** Nothing else in a fork refers to it, so the JVM has not recorded it under the application's loader. */
        JDK("java.util.concurrent.Exchanger");

        final String className;

        Target(String className) {
            this.className = className;
        }
    }

    @Param
    Target target;

    private final ClassLoader loader = WarmLookup.class.getClassLoader();
    private String name;

    @Setup
    public void load() throws ClassNotFoundException {
        name = target.className;
        ClassLoader expected = target == Target.JDK ? null : loader;
        require(Objects.equals(loadClass().getClassLoader(), expected), "%s is no %s class.", name, target);
    }

    /** Not before the timing: one {@code forName} shortens the path that {@code loadClass} takes from then on. */
    @TearDown
    public void checkSameClass() throws ClassNotFoundException {
        Class<?> type = loadClass();
        require(forName() == type && forNameInitialising() == type, "The cases find different classes.");
    }

    @Benchmark
    public Class<?> loadClass() throws ClassNotFoundException {
        return loader.loadClass(name);
    }

    @Benchmark
    public Class<?> forName() throws ClassNotFoundException {
        return Class.forName(name, false, loader);
    }

    /** The one-argument form: it takes its caller's loader, and initialises. */
    @Benchmark
    public Class<?> forNameInitialising() throws ClassNotFoundException {
        return Class.forName(name);
    }
}
