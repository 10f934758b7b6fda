package jvmlab.lab.layout.hprof;

import java.util.stream.LongStream;

/** The lengths of many arrays, in as little as gives their exact size under any header and alignment. */
public final class Lengths {
    /** The largest alignment of a JVM. Lengths that are equal modulo this get the same padding. */
    private static final int PERIOD = 256;

    private final long[] byRemainder = new long[PERIOD];
    private long elements;

    void add(long length, int count) {
        byRemainder[(int) (length & (PERIOD - 1))] += count;
        elements += length * count;
    }

    public long count() {
        return LongStream.of(byRemainder).sum();
    }

    public long elements() {
        return elements;
    }

    /** Where the elements start at {@code base}, and each has {@code width} bytes. */
    public long bytes(long base, int width, int alignment) {
        long bytes = elements * width;
        for (int remainder = 0; remainder < PERIOD; remainder++) {
            bytes += byRemainder[remainder] * (base + Math.floorMod(-(base + (long) remainder * width), alignment));
        }
        return bytes;
    }
}
