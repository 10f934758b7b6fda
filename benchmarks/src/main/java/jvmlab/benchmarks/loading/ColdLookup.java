package jvmlab.benchmarks.loading;

import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Is {@code loadClass} or {@code forName} quicker for a class that is not loaded yet? Only {@code forName} without
 * initialisation does the same work as {@code loadClass}. {@link #newLoader} is the baseline.
 */
public class ColdLookup extends ColdBenchmark {
    static final Phase.Lookup LOAD_CLASS = loader -> loader.loadClass(Specimen.NAME);
    static final Phase.Lookup FOR_NAME = loader -> Class.forName(Specimen.NAME, false, loader);
    static final Phase.Lookup FOR_NAME_INITIALISING = loader -> Class.forName(Specimen.NAME, true, loader);

    private final ClassSource source = Specimen.SMALL.source();

    @Setup
    public void checkPhases() throws Exception {
        requireCold(() -> LOAD_CLASS.in(loader()));
        Phase.DEFINED.requireReachedBy(LOAD_CLASS);
        Phase.DEFINED.requireReachedBy(FOR_NAME);
        Phase.INITIALISED.requireReachedBy(FOR_NAME_INITIALISING);
    }

    private ClassLoader loader() {
        return new SourceLoader(null, source);
    }

    @Benchmark
    public void newLoader(Blackhole blackhole) throws Exception {
        batch(blackhole, this::loader);
    }

    @Benchmark
    public void loadClass(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> LOAD_CLASS.in(loader()));
    }

    @Benchmark
    public void forName(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> FOR_NAME.in(loader()));
    }

    @Benchmark
    public void forNameInitialising(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> FOR_NAME_INITIALISING.in(loader()));
    }
}
