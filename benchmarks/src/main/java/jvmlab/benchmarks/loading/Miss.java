package jvmlab.benchmarks.loading;

import static jvmlab.benchmarks.Checks.require;

import jvmlab.benchmarks.PinnedBenchmark;
import jvmlab.loaders.ClassSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/**
 * What does it cost to ask the application's loader for a class that is not there, as a check for an optional library
 * does? Nothing remembers a miss. {@link #exceptionOnly} is the baseline: one stack trace, and no search.
 */
public class Miss extends PinnedBenchmark {
    private final ClassLoader loader = Miss.class.getClassLoader();

    String name = "specimen.Absent";

    @Setup
    public void checkAbsent() {
        require(loader.getResource(ClassSource.fileName(name)) == null, "%s is on the class path.", name);
    }

    @Benchmark
    public Object exceptionOnly() {
        return new ClassNotFoundException(name);
    }

    @Benchmark
    public Object loadClass() {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException expected) {
            return expected;
        }
    }

    @Benchmark
    public Object forName() {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException expected) {
            return expected;
        }
    }
}
