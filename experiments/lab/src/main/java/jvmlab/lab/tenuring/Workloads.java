package jvmlab.lab.tenuring;

import static jvmlab.lab.tenuring.Heap.KB;
import static jvmlab.lab.tenuring.Heap.MB;

/** The workloads that several experiments and claims have in common. */
public final class Workloads {
    /** The JVM's own threads can keep a few small objects alive, so a cohort stays this far from a boundary. */
    public static final long MARGIN = 2 * KB;

    /** One more than the highest threshold needs, since G1 on JDK 8 logs each age table a collection late. */
    public static final int LIFETIME = 17;

    private static final long BATCH = 6 * MB;

    /** Too large for the copy buffers, whose waste would add up in the old generation. */
    private static final long BATCH_OBJECT = 32 * KB;

    private Workloads() {}

    /** One cohort, watched for as long as it can stay young. */
    public static Workload oneAge(long bytes) {
        return Workload.start().keep(bytes).collect(LIFETIME);
    }

    /** The bytes in three equal cohorts, one before each of the first three collections. */
    public static Workload threeAges(long bytes) {
        return Workload.start().keep(bytes / 3).collect(1).times(3).collect(LIFETIME - 3);
    }

    /** A cohort of half the target, and before collection 3 one above the target, which may die right after it. */
    public static Workload burst(long targetBytes, boolean dies) {
        Workload burst = Workload.start()
                .keep(targetBytes / 2)
                .collect(2)
                .keep(targetBytes + MARGIN)
                .collect(1);
        return (dies ? burst.drop() : burst).collect(LIFETIME - 3);
    }

    /** A cohort of this percentage of a survivor space. */
    public static Workload filling(Heap heap, int percent) {
        return Workload.start().keep(heap.survivorBytes() * percent / 100).collect(2);
    }

    public static Workload oneObject(long bytes) {
        return Workload.start().keep(1, bytes).collect(2);
    }

    /** Cohorts of 6 MB, each of which lives through one collection. */
    public static Workload churn(int cohorts) {
        return Workload.start()
                .keep(BATCH / BATCH_OBJECT, BATCH_OBJECT)
                .collect(1)
                .drop()
                .times(cohorts);
    }

    /** Keeps more than the heap holds. */
    public static Workload leak(Heap heap) {
        return Workload.start().keep((heap.oldBytes() + heap.youngBytes() + BATCH) / BATCH_OBJECT, BATCH_OBJECT);
    }
}
