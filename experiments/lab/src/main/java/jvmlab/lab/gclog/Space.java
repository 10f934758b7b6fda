package jvmlab.lab.gclog;

import org.jspecify.annotations.Nullable;

/** Bytes in use in a part of the heap before and after a collection, and its capacity, as precisely as logged. */
public record Space(
        long before,
        long after,
        @Nullable Long capacityBefore,
        @Nullable Long capacityAfter) {

    /** Negative where the collection freed space. */
    public long growth() {
        return after - before;
    }
}
