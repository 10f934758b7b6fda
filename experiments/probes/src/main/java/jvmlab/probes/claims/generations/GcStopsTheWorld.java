package jvmlab.probes.claims.generations;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import jvmlab.claim.Claim;
import jvmlab.claim.Claim.Except;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "gc-stops-the-world",
        topic = Topic.GENERATIONS,
        statement = "All application threads are stopped for the whole of a collection.",
        truth =
                "So they are in the young and full collections of Serial, Parallel, ParNew and G1. ZGC and Shenandoah stop them only for short steps and do the rest beside them, as do the marking cycles of G1 and CMS.",
        control =
                "A second thread must be seen to stand still while a lock that it needs is held, and to run while it is not.",
        expect = Verdict.HOLDS,
        except = {
            @Except(
                    expect = Verdict.REFUTED,
                    collectors = {"ZGC", "Shenandoah"}),
            @Except(expect = Verdict.NOT_APPLICABLE, collectors = "Epsilon")
        },
        flags = {"-Xms256m", "-Xmx256m"},
        alone = true)
final class GcStopsTheWorld implements Probe {
    private static final int LIVE_OBJECTS = 1_000_000;
    private static final int TRIES = 3;

    /** Not one half or more: a thread that is stopped can still read the clock once, from native code. */
    private static final double STOPPED_SHARE = 0.4;

    private final Object gate = new Object();
    private final AtomicLong ticks = new AtomicLong();
    private final AtomicLong longestStall = new AtomicLong();

    @SuppressWarnings("unused") // It gives the collector work.
    private Object[] live = {};

    @Override
    public Observation observe() throws InterruptedException {
        Vm.collect();
        NotApplicable.unless(
                !(Boolean.parseBoolean(Vm.flag("UseG1GC"))
                        && Boolean.parseBoolean(Vm.flag("ExplicitGCInvokesConcurrent"))),
                "System.gc() starts a concurrent cycle here, and G1 reports the length of its pauses only.");
        for (int i = 0; i < LIVE_OBJECTS; i++) {
            live = new Object[] {live};
        }
        return stopsDuring("a collection", GcStopsTheWorld::collect);
    }

    @Override
    public Control control() throws InterruptedException {
        return Control.mustHold(stopsDuring("a held lock", this::holdGate))
                .and(Control.mustRefute(stopsDuring("a wait", () -> millis(() -> awaitTicks(300)))));
    }

    /** A busy machine can only lengthen a stall, so one try in which the thread ran settles it. */
    private Observation stopsDuring(String what, LongSupplier work) throws InterruptedException {
        Thread ticker = new Thread(this::tick);
        ticker.setDaemon(true);
        ticker.start();
        long length = 0;
        long stall = 0;
        for (int i = 0; i < TRIES && stall >= STOPPED_SHARE * length; i++) {
            awaitTicks(2);
            longestStall.set(0);
            length = work.getAsLong();
            awaitTicks(2);
            stall = TimeUnit.NANOSECONDS.toMillis(longestStall.get());
        }
        ticker.interrupt();
        ticker.join();
        NotApplicable.unless(length > 0, "The JVM reports no length for " + what + ".");
        return Observation.holdsIf(
                stall >= STOPPED_SHARE * length,
                "Around " + what + " of " + length + " ms, another thread's longest stall was " + stall + " ms.");
    }

    private void tick() {
        long last = System.nanoTime();
        while (!Thread.interrupted()) {
            LockSupport.parkNanos(500_000);
            synchronized (gate) {
                long now = System.nanoTime();
                longestStall.accumulateAndGet(now - last, Math::max);
                last = now;
                ticks.incrementAndGet();
            }
        }
    }

    private void awaitTicks(int count) {
        long end = ticks.get() + count;
        while (ticks.get() < end) {
            LockSupport.parkNanos(500_000);
        }
    }

    /** By the JVM's own clock, which leaves out the time that the caller waits for a core. */
    private static long collect() {
        List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
        long[] before = collectors.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .toArray();
        System.gc();
        long longest = 0;
        for (int i = 0; i < before.length; i++) {
            longest = Math.max(longest, collectors.get(i).getCollectionTime() - before[i]);
        }
        return longest;
    }

    private long holdGate() {
        synchronized (gate) {
            return millis(() -> {
                long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(20);
                while (System.nanoTime() < end) {
                    LockSupport.parkNanos(end - System.nanoTime());
                }
            });
        }
    }

    private static long millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }
}
