package jvmlab.probes.layout;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes an object through its states, and prints a line for each: {@code word STATE HEX HASH COLLECTIONS THREAD}. The
 * last three come from the JVM's public side, to check the word against.
 */
public final class MarkWordProbe {
    private static final int AGES = 3;
    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    @SuppressWarnings("unused") // Only written, so that the garbage is really allocated.
    private static volatile byte @Nullable [] garbage;

    private final long thread;
    private final long born = collections();
    private final Object object = new Object();
    private int hash;

    private MarkWordProbe(long thread) {
        this.thread = thread;
    }

    @SuppressWarnings("WaitNotInLoop") // The wait is there to inflate the lock.
    public static void main(String[] arguments) throws Exception {
        // The address of the JVM's own record of this thread, which is what a bias points at.
        long thread =
                Jol.JVM.getLong(Thread.currentThread(), Jol.JVM.fieldOffset(Thread.class.getDeclaredField("eetop")));
        // With an empty eden, no collection falls between reading a word and reading the count.
        collect();
        MarkWordProbe probe = new MarkWordProbe(thread);
        probe.print("new");
        synchronized (probe.object) {
            probe.print("locked");
        }
        probe.print("released");
        probe.hash = System.identityHashCode(probe.object);
        probe.print("hashed");
        for (int age = 1; age <= AGES; age++) {
            collect();
            probe.print("aged");
        }
        synchronized (probe.object) {
            probe.print("hashed-locked");
            probe.object.wait(1);
            probe.print("inflated");
        }
    }

    private void print(String state) {
        long word = Jol.JVM.addressSize() == Long.BYTES
                ? Jol.JVM.getLong(object, 0)
                : Integer.toUnsignedLong(Jol.JVM.getInt(object, 0));
        System.out.println("word " + state + " " + Long.toHexString(word) + " " + hash + " " + (collections() - born)
                + " " + Long.toHexString(thread));
    }

    private static void collect() {
        for (long before = collections(); collections() == before; ) {
            garbage = new byte[16 * 1024];
        }
    }

    private static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            count += collector.getCollectionCount();
        }
        return count;
    }
}
