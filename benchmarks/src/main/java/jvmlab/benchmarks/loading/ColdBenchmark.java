package jvmlab.benchmarks.loading;

import static jvmlab.benchmarks.Checks.require;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.ref.WeakReference;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import jvmlab.benchmarks.PinnedBenchmark;
import jvmlab.loaders.SourceLoader;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * For cases that load a class for the first time, which takes a new loader for each operation.
 *
 * <p>Dead loaders hold their metaspace until a full collection. Left alone they pile up, and the result depends on how
 * long the fork has run. So they are swept away between batches, where JMH's clock is stopped: the result is the cost
 * of loading, without that of unloading.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
// The loading path is long: C2 can take a second to finish with it.
@Warmup(iterations = 10, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@OperationsPerInvocation(ColdBenchmark.BATCH)
@Fork(
        jvmArgs = {
            "-Xms96m",
            "-Xmx96m",
            "-Xmn64m",
            PinnedBenchmark.PRE_TOUCH,
            PinnedBenchmark.COLLECTOR,
            PinnedBenchmark.EARLY_PROMOTION,
            ColdBenchmark.NO_METASPACE_GC
        })
public abstract class ColdBenchmark extends PinnedBenchmark {
    /** Enough that reading the clock around each batch does not show. */
    static final int BATCH = 16;

    /** Above what one sweep's loaders take, so that metaspace never starts a collection inside a batch. */
    static final String NO_METASPACE_GC = "-XX:MetaspaceSize=512m";

    /** Of the thread's own CPU time. The clock would run on while the fork waits for its turn beside another. */
    private static final long SWEEP_INTERVAL = TimeUnit.MILLISECONDS.toNanos(20);

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private long lastSweep;

    @CompilerControl(CompilerControl.Mode.INLINE)
    protected static void batch(Blackhole blackhole, Callable<?> operation) throws Exception {
        for (int i = 0; i < BATCH; i++) {
            blackhole.consume(operation.call());
        }
    }

    @Setup
    public final void checkSweep() throws ClassNotFoundException {
        WeakReference<Class<?>> dead = deadClass();
        sweep();
        require(
                dead.get() == null,
                "System.gc() does not unload classes here, so the time would drift as metaspace fills.");
    }

    private static WeakReference<Class<?>> deadClass() throws ClassNotFoundException {
        return new WeakReference<>(new SourceLoader(null, Specimen.SMALL.source()).loadClass(Specimen.NAME));
    }

    @Setup(Level.Invocation)
    public final void sweepIfDue() {
        if (threads.getCurrentThreadCpuTime() - lastSweep > SWEEP_INTERVAL) {
            sweep();
        }
    }

    private void sweep() {
        System.gc();
        lastSweep = threads.getCurrentThreadCpuTime();
    }

    protected static void requireCold(Callable<Class<?>> operation) throws Exception {
        Class<?> first = operation.call();
        require(operation.call() != first, "Two operations gave the same class, so the second was not cold.");
    }
}
