package jvmlab.lab.gclog;

import org.jspecify.annotations.Nullable;

/**
 * The ages and thresholds of one young collection. Collectors print these at different moments: G1 prints a threshold
 * in the pause that uses it, the others in the pause before, and G1 up to JDK 8 prints each table one pause late. The
 * reader undoes that, so on Serial, ParNew and G1 alike {@code applied} follows from {@code agesBefore}, and {@code
 * next} from {@code ages}, by {@link ThresholdRule}.
 *
 * @param agesBefore the survivors that this collection found: {@code ages} of the young collection before it. Null if
 *     that one is not in the log, or if a full collection has moved them since
 * @param applied the threshold in force during this collection: survivors found at that age or older were promoted.
 *     Null at the first collection of Serial, ParNew and Parallel, which log none for it
 * @param ages the survivors that this collection left, with their new ages. Null on Parallel, ZGC and Shenandoah, and
 *     at the last collection of G1 up to JDK 8
 * @param next the threshold for the next young collection; null at G1's last collection
 */
public record Tenuring(
        @Nullable AgeTable agesBefore,
        @Nullable Threshold applied,
        @Nullable AgeTable ages,
        @Nullable Threshold next) {
    public static final Tenuring UNKNOWN = new Tenuring(null, null, null, null);
}
