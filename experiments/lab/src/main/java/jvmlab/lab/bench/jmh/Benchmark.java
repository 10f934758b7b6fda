package jvmlab.lab.bench.jmh;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import jvmlab.driver.api.Message;
import jvmlab.lab.jvm.Flags;
import org.jspecify.annotations.Nullable;

/**
 * One benchmark of a jar in one mode, as its annotations describe it.
 *
 * @param entry its line in JMH's list of benchmarks, from which a fork builds it
 * @param threads a number, or one of JMH's negative constants for a share of the cores
 * @param groupSize the threads of one group, of which the thread count is a multiple
 * @param slots the three lists of flags in {@code @Fork}, in the order of {@link #SLOTS}
 * @param iteration the length of its own measurement iterations
 * @param jvm the program that its {@code @Fork} names
 */
public record Benchmark(
        String name,
        String mode,
        String entry,
        int threads,
        int groupSize,
        int batchSize,
        TimeUnit timeUnit,
        List<Slot> slots,
        Map<String, List<String>> params,
        Duration iteration,
        @Nullable Duration timeout,
        @Nullable String jvm) {
    public static final List<String> SLOTS = List.of("jvmArgsPrepend", "jvmArgs", "jvmArgsAppend");

    /** Flags as records show them, and as a fork gets them. */
    public record Slot(List<String> shown, List<String> applied) {}

    private static final int ALL_CORES = -1;
    private static final int HALF_THE_CORES = -2;

    static Benchmark from(Message message) {
        return new Benchmark(
                message.get("name"),
                message.get("mode"),
                message.get("entry"),
                (int) message.number("threads"),
                (int) message.number("groupSize"),
                (int) message.number("batchSize"),
                TimeUnit.valueOf(message.get("timeUnit")),
                SLOTS.stream()
                        .map(slot -> Flags.oneWordEach(message.all(slot)))
                        .map(flags -> new Slot(flags, flags))
                        .toList(),
                message.map("param"),
                Duration.ofMillis(message.number("iterationMillis")),
                message.all("timeoutMillis").isEmpty() ? null : Duration.ofMillis(message.number("timeoutMillis")),
                message.all("jvm").isEmpty() ? null : message.get("jvm"));
    }

    Benchmark with(String otherMode, TimeUnit unit, List<Slot> otherSlots) {
        return new Benchmark(
                name,
                otherMode,
                entry,
                threads,
                groupSize,
                batchSize,
                unit,
                otherSlots,
                params,
                iteration,
                timeout,
                jvm);
    }

    public List<String> flags() {
        return slots.stream().flatMap(slot -> slot.shown().stream()).toList();
    }

    public List<String> appliedFlags() {
        return slots.stream().flatMap(slot -> slot.applied().stream()).toList();
    }

    public boolean singleShot() {
        return mode.equals("ss");
    }

    /**
     * By how much the lab has to scale JMH's scores. In average-time and throughput mode the driver runs with a batch
     * size of 1, since a short iteration might not complete one batch of the benchmark's own size.
     */
    public int invocationsPerBatch() {
        return mode.equals("avgt") || mode.equals("thrpt") ? batchSize : 1;
    }

    public int threadCount(@Nullable String chosen) {
        int wanted = switch (chosen) {
            case null -> threads;
            case "max" -> ALL_CORES;
            case "hmax" -> HALF_THE_CORES;
            default -> Integer.parseInt(chosen);
        };
        int cores = Runtime.getRuntime().availableProcessors();
        int count = switch (wanted) {
            case ALL_CORES -> cores;
            case HALF_THE_CORES -> (cores + 1) / 2;
            default -> wanted;
        };
        return (count + groupSize - 1) / groupSize * groupSize;
    }
}
