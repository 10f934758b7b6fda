package jvmlab.lab.layout.hprof;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The largest of some objects, of which the second pass finds out whether anything refers to them. */
final class Watched {
    private final int most;
    private long[] ids = new long[0];
    private long[] weights = new long[0];
    private int size;
    private long least = 1;

    private final IdIndex index = new IdIndex();
    private final BitSet referenced = new BitSet();

    Watched(int most) {
        this.most = most;
    }

    /** When it is full, the lighter objects make room. */
    void offer(long id, long weight) {
        while (size == most && weight >= least) {
            least *= 2;
            int all = size;
            size = 0;
            for (int i = 0; i < all; i++) {
                offer(ids[i], weights[i]);
            }
        }
        if (weight >= least) {
            if (size == ids.length) {
                ids = Arrays.copyOf(ids, 2 * size + 1);
                weights = Arrays.copyOf(weights, ids.length);
            }
            ids[size] = id;
            weights[size++] = weight;
        }
    }

    /** Call this between the passes. It returns the ids that are watched. */
    LongStream close() {
        Arrays.stream(ids, 0, size).forEach(index::add);
        return Arrays.stream(ids, 0, size);
    }

    void reference(long id) {
        int number = index.find(id);
        if (number >= 0) {
            referenced.set(number);
        }
    }

    /** Every object that is at least this heavy is watched. */
    long leastWeight() {
        return least;
    }

    LongStream weightsOfUnreferenced() {
        return IntStream.range(0, size)
                .filter(i -> !referenced.get(Math.max(0, index.find(ids[i]))))
                .mapToLong(i -> weights[i]);
    }
}
