package jvmlab.benchmarks.oops;

import org.jspecify.annotations.Nullable;

/** Two references: 24 bytes by default, 32 without compressed oops or aligned to 16, and 16 with compact headers. */
public final class Node {
    Node next = this;
    final @Nullable Object value;

    Node(@Nullable Object value) {
        this.value = value;
    }
}
