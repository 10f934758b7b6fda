package jvmlab.probes.claims.delegation;

import java.lang.management.LockInfo;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.concurrent.FutureTask;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;

@Claim(
        id = "loadclass-locks",
        topic = Topic.DELEGATION,
        statement = "loadClass takes a lock against concurrent loading.",
        truth =
                "A plain loader locks itself, and so loads one class at a time. A loader that has registered as parallel-capable, as the built-in ones have, locks one object for each class name.",
        control = "A parallel-capable loader must finish while its monitor is held.",
        expect = Verdict.HOLDS)
final class LoadClassLocks implements Probe {
    @Override
    public Observation observe() throws Exception {
        return waitsForMonitor(new ClassLoader(null) {}, "plain");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(waitsForMonitor(new SourceLoader(null, ClassSource.NONE), "parallel-capable"));
    }

    private static Observation waitsForMonitor(ClassLoader loader, String kind) throws Exception {
        FutureTask<Class<?>> load = new FutureTask<>(() -> loader.loadClass("java.lang.String"));
        Thread other = new Thread(load);
        boolean blocked = false;
        synchronized (loader) {
            other.start();
            while (!load.isDone() && !blocked) {
                other.join(1);
                blocked = waitsFor(other, loader);
            }
        }
        load.get();
        return Observation.holdsIf(
                blocked,
                "With the monitor of a " + kind + " loader held, another thread's loadClass "
                        + (blocked ? "blocked on that very object." : "finished."));
    }

    /** The state BLOCKED would not do: a thread can be held up for a moment by some other lock. */
    private static boolean waitsFor(Thread thread, Object monitor) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
        LockInfo lock = info == null ? null : info.getLockInfo();
        return lock != null && lock.getIdentityHashCode() == System.identityHashCode(monitor);
    }
}
