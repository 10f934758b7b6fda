package jvmlab.lab.bench.view;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import jvmlab.lab.bench.record.ByteLimit;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.page.Numbers;

/** The limits of a gate, in words. */
final class Limits {
    private Limits() {}

    /** As in "is more than 5% slower". */
    static String beyond(Gate gate) {
        return Stream.concat(
                        Stream.ofNullable(gate.bound())
                                .map(bound -> "is more than " + Percentage.of(bound) + " slower"),
                        Stream.ofNullable(gate.bytes()).map(bytes -> "allocates over " + of(bytes) + " more"))
                .collect(joining(" or "));
    }

    /** As in "5% in time, 16 B/op in allocation". */
    static String of(Gate gate) {
        return Stream.concat(
                        Stream.ofNullable(gate.bound()).map(bound -> Percentage.of(bound) + " in time"),
                        Stream.ofNullable(gate.bytes()).map(bytes -> of(bytes) + " in allocation"))
                .collect(joining(", "));
    }

    private static String of(ByteLimit limit) {
        return limit.share() > 0 ? Percentage.of(1 + limit.share()) : Numbers.exact(limit.bytes()) + " B/op";
    }
}
