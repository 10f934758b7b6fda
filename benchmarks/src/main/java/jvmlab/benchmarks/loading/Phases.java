package jvmlab.benchmarks.loading;

import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Which phase of loading takes the time? Each case includes the phases before it, so a phase costs the difference
 * between two cases. {@link #define} is the baseline.
 */
public class Phases extends ColdBenchmark {
    /**
     * No API only links; {@code resolveClass} does nothing. Asking for the public fields makes HotSpot link, and since
     * the specimen has none, adds little else.
     */
    private static final Phase.Lookup LINK = loader -> {
        Class<?> type = loader.loadClass(Specimen.NAME);
        if (type.getFields().length > 0) {
            throw new IllegalStateException("The specimen has public fields.");
        }
        return type;
    };

    private static final Phase.Lookup INITIALISE =
            loader -> Class.forName(LINK.in(loader).getName(), true, loader);

    @Param
    Specimen specimen;

    private ClassSource source;

    @Setup
    public void generate() throws Exception {
        source = specimen.source();
        requireCold(() -> cold(ColdLookup.LOAD_CLASS));
        Phase.DEFINED.requireReachedBy(ColdLookup.LOAD_CLASS);
        Phase.LINKED.requireReachedBy(LINK);
        Phase.INITIALISED.requireReachedBy(INITIALISE);
    }

    private Class<?> cold(Phase.Lookup lookup) throws ClassNotFoundException {
        return lookup.in(new SourceLoader(null, source));
    }

    @Benchmark
    public void define(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> cold(ColdLookup.LOAD_CLASS));
    }

    @Benchmark
    public void link(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> cold(LINK));
    }

    @Benchmark
    public void initialise(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> cold(INITIALISE));
    }
}
