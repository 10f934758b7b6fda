package jvmlab.benchmarks.delegation;

import static jvmlab.benchmarks.Checks.require;

import jvmlab.benchmarks.PinnedBenchmark;
import jvmlab.benchmarks.loading.Specimen;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.infra.ThreadParams;

/**
 * Does a parallel-capable loader help when all cores look classes up at once? It locks a name where a plain loader
 * locks itself, so it can help only when the threads want different classes. {@link #alone} is the baseline.
 */
@Threads(Threads.MAX)
public class Contention extends PinnedBenchmark {
    public enum Locking {
        PLAIN,
        PARALLEL_CAPABLE
    }

    /** Registration is not inherited, and this class does not register. */
    private static final class PlainLoader extends SourceLoader {
        PlainLoader(ClassSource source) {
            super(null, source);
        }
    }

    @State(Scope.Benchmark)
    public static class Shared {
        @Param
        Locking locking;

        SourceLoader loader;

        @Setup
        public void create() {
            ClassSource source = Specimen.SMALL::classFile;
            boolean plain = locking == Locking.PLAIN;
            loader = plain ? new PlainLoader(source) : new SourceLoader(null, source);
            // registerAsParallelCapable fails in silence.
            require(
                    loader.lockFor("A").equals(loader.lockFor("B")) == plain,
                    "The loader does not lock as a %s one does.",
                    locking);
        }
    }

    String commonName = Specimen.NAME;

    private ClassLoader loader;
    private String ownName;

    @Setup
    public void load(Shared shared, ThreadParams thread) throws ClassNotFoundException {
        loader = shared.loader;
        ownName = Specimen.NAME + thread.getThreadIndex();
        require(sameClass() != classPerThread(), "This thread has no class of its own.");
    }

    @Benchmark
    @Threads(1)
    public Class<?> alone() throws ClassNotFoundException {
        return loader.loadClass(ownName);
    }

    @Benchmark
    public Class<?> sameClass() throws ClassNotFoundException {
        return loader.loadClass(commonName);
    }

    @Benchmark
    public Class<?> classPerThread() throws ClassNotFoundException {
        return loader.loadClass(ownName);
    }
}
