package jvmlab.lab.gclog;

/** How Serial, ParNew and G1 choose the tenuring threshold for their next collection. */
public final class ThresholdRule {
    private static final int HEAP_WORD = 8;

    private ThresholdRule() {}

    /** The first age at which the running total is strictly above the desired size, and at most {@code max}. */
    public static int threshold(AgeTable ages, long desiredBytes, int max) {
        long total = 0;
        for (int age = 1; age < max; age++) {
            total += ages.bytes(age);
            if (total > desiredBytes) {
                return age;
            }
        }
        return max;
    }

    /** The "Desired survivor size" for one survivor space of this capacity. */
    public static long desiredBytes(long survivorCapacity, int targetSurvivorRatio) {
        return survivorCapacity / HEAP_WORD * targetSurvivorRatio / 100 * HEAP_WORD;
    }
}
