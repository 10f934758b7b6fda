package jvmlab.lab.layout.view;

import static java.util.stream.Collectors.joining;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.layout.heap.ByteRange;
import jvmlab.lab.layout.heap.HeapRun;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.page.Numbers;

/** What a heap's sizes mean for the two questions that people bring: compact headers, and a heap above 32 GB. */
final class HeapDecision {
    private static final int COMPACT = 8;
    private static final int STANDARD = 12;
    private static final int NARROW = 4;
    private static final int WIDE = 8;
    private static final int ALIGNED = 8;
    private static final int COMPRESSED_GB = 32;

    private static final double WORTH_A_FLAG = 0.01;

    private HeapDecision() {}

    static String of(HeapRun run, HeapRun.InMode baseline) {
        Census.Widths own = Objects.requireNonNull(baseline.widths());
        return Stream.of(headers(run, own), references(run, own))
                .flatMap(Optional::stream)
                .reduce((one, other) -> one + " " + other)
                .orElse("The heap takes " + bytes(baseline.bytes()) + " in the mode "
                        + baseline.mode().label() + ".");
    }

    private static Optional<String> headers(HeapRun run, Census.Widths own) {
        Optional<HeapRun.InMode> compact = run.with(COMPACT, own.reference(), ALIGNED);
        Optional<HeapRun.InMode> standard = run.with(Math.max(STANDARD, own.header()), own.reference(), ALIGNED);
        if (compact.isEmpty() || standard.isEmpty()) {
            return Optional.of(
                            "Compact headers need JDK 24 or later: measure one with --jdk to see what they would save.")
                    .filter(_ -> run.jdk().feature() < 24);
        }
        ByteRange with = compact.get().bytes();
        ByteRange without = standard.get().bytes();
        String saving = range(
                        Math.max(0, 100 - 100.0 * with.high() / without.low()),
                        100 - 100.0 * with.low() / without.high(),
                        1,
                        "%")
                + " of this heap: " + bytes(with) + " instead of " + bytes(without) + ".";
        if (run.origin() != null && run.origin().header() == COMPACT) {
            return Optional.of("Compact headers are already on, and save " + saving);
        }
        return Optional.of(
                with.low() > (1 - WORTH_A_FLAG) * without.high()
                        ? "Compact headers would save only " + saving
                        : "Compact headers would save " + saving + " Turn them on with `"
                                + (run.jdk().feature() == 24 ? "-XX:+UnlockExperimentalVMOptions " : "")
                                + "-XX:+UseCompactObjectHeaders`.");
    }

    /** Up to JDK 14, a JVM without compressed oops has no compressed class pointers either, so this goes by the mode. */
    private static Optional<String> references(HeapRun run, Census.Widths own) {
        Optional<HeapRun.InMode> narrow = run.with(Math.min(STANDARD, own.header()), NARROW, ALIGNED);
        Optional<HeapRun.InMode> wide = run.with(Math.min(STANDARD, own.header()), WIDE, ALIGNED)
                .or(() -> run.with(16, WIDE, ALIGNED).filter(_ -> own.header() != COMPACT));
        if (narrow.isEmpty() || wide.isEmpty()) {
            return Optional.empty();
        }
        double least = (double) wide.get().bytes().low() / narrow.get().bytes().high();
        double most = (double) wide.get().bytes().high() / narrow.get().bytes().low();
        return Optional.of("Without compressed oops, as from " + COMPRESSED_GB + " GB up or with ZGC, it is "
                + range(Math.max(0, 100 * least - 100), 100 * most - 100, 1, "%")
                + " larger than with them. Such a heap needs "
                + range(Math.max(1, least) * COMPRESSED_GB, most * COMPRESSED_GB, 1, " GB") + " to hold what "
                + COMPRESSED_GB + " GB hold with them.");
    }

    static String range(double low, double high, int decimals, String unit) {
        return Stream.of(low, high)
                .map(value -> Numbers.decimals(value, decimals) + unit)
                .distinct()
                .collect(joining(" to "));
    }

    static String bytes(ByteRange bytes) {
        return Stream.of(bytes.low(), bytes.high())
                .map(value -> Numbers.bytes((double) value))
                .distinct()
                .collect(joining(" to "));
    }
}
