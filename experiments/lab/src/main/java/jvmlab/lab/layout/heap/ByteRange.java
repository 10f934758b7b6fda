package jvmlab.lab.layout.heap;

import org.jspecify.annotations.Nullable;

/** A count of bytes, which a histogram may give only between two bounds. */
public record ByteRange(long low, long high) {
    public static ByteRange of(long bytes) {
        return new ByteRange(bytes, bytes);
    }

    ByteRange plus(ByteRange other) {
        return new ByteRange(low + other.low, high + other.high);
    }

    /** Null unless it is known. */
    public @Nullable Long exact() {
        return low == high ? Long.valueOf(low) : null;
    }
}
