package jvmlab.probes.claims.areas;

import jvmlab.claim.Readings;

/** A workload: makes at least 64 MB of {@code arrays} or {@code interned} strings, to {@code keep} or to {@code drop}. */
public final class Hoard {
    private static final int COUNT = 4096;
    private static final int LENGTH = 16 * 1024;

    private Hoard() {}

    public static void main(String[] arguments) {
        Object[] kept = new Object[arguments[1].equals("keep") ? COUNT : 1];
        char[] text = new char[LENGTH];
        for (int i = 0; i < COUNT; i++) {
            String.valueOf(i).getChars(0, String.valueOf(i).length(), text, 0);
            kept[i % kept.length] = arguments[0].equals("interned") ? new String(text).intern() : new byte[LENGTH];
        }
        Readings.put("kept", kept.length);
    }
}
