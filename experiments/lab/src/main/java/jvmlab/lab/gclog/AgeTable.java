package jvmlab.lab.gclog;

import java.util.Arrays;
import java.util.List;

/** The bytes in the survivor space by age. An object that has survived one collection has age 1. */
public final class AgeTable {
    /** The mark word has four bits for the age. */
    public static final int MAX_AGE = 15;

    public static final AgeTable EMPTY = of();

    private final long[] bytes;

    private AgeTable(long[] bytes) {
        this.bytes = bytes;
    }

    /** The first value is that of age 1. */
    public static AgeTable of(long... bytes) {
        if (bytes.length > MAX_AGE) {
            throw new IllegalArgumentException("There are only " + MAX_AGE + " ages");
        }
        return new AgeTable(Arrays.copyOf(bytes, MAX_AGE));
    }

    /** Zero for an age outside 1 to 15. */
    public long bytes(int age) {
        return age < 1 || age > MAX_AGE ? 0 : bytes[age - 1];
    }

    /** The bytes of this age or older. */
    public long bytesFrom(int age) {
        long sum = 0;
        for (int older = Math.max(age, 1); older <= MAX_AGE; older++) {
            sum += bytes[older - 1];
        }
        return sum;
    }

    public long total() {
        return bytesFrom(1);
    }

    /** The highest age that has any bytes, or 0. */
    public int oldest() {
        int age = MAX_AGE;
        while (age > 0 && bytes[age - 1] == 0) {
            age--;
        }
        return age;
    }

    /** From age 1 to the oldest: the form for a stored record. */
    public List<Long> toList() {
        return Arrays.stream(bytes, 0, oldest()).boxed().toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AgeTable table && Arrays.equals(bytes, table.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return toList().toString();
    }
}
