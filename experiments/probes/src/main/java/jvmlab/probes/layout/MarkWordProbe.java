package jvmlab.probes.layout;

import jvmlab.probes.tenuring.Garbage;

/**
 * Takes an object through its states, and prints a line for each: {@code word STATE HEX HASH COLLECTIONS THREAD}. The
 * last three come from the JVM's public side, to check the word against.
 */
public final class MarkWordProbe {
    private static final int AGES = 3;

    private final long thread;
    private final long born = Garbage.collections();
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
        Garbage.collect(1);
        MarkWordProbe probe = new MarkWordProbe(thread);
        probe.print("new");
        synchronized (probe.object) {
            probe.print("locked");
        }
        probe.print("released");
        probe.hash = System.identityHashCode(probe.object);
        probe.print("hashed");
        for (int age = 1; age <= AGES; age++) {
            Garbage.collect(1);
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
        System.out.println("word " + state + " " + Long.toHexString(word) + " " + hash + " "
                + (Garbage.collections() - born) + " " + Long.toHexString(thread));
    }
}
