package jvmlab.lab.bench.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.UserFlags;
import org.jspecify.annotations.Nullable;

/**
 * What the command line sets for every benchmark. As in JMH, each replaces what an annotation says.
 *
 * @param modes JMH's short names; empty to keep each benchmark's own
 * @param slots flags by the name of their slot in {@code @Fork}
 */
public record InPlaceOfAnnotations(
        List<String> modes, @Nullable TimeUnit timeUnit, Map<String, UserFlags> slots) {
    public static final InPlaceOfAnnotations NOTHING = new InPlaceOfAnnotations(List.of(), null, Map.of());

    Stream<Benchmark> applyTo(Benchmark benchmark) {
        List<Benchmark.Slot> flags = new ArrayList<>(benchmark.slots());
        slots.forEach((name, given) ->
                flags.set(Benchmark.SLOTS.indexOf(name), new Benchmark.Slot(given.kept(), given.applied())));
        return (modes.isEmpty() ? List.of(benchmark.mode()) : modes)
                .stream()
                        .map(mode -> benchmark.with(
                                mode, Objects.requireNonNullElse(timeUnit, benchmark.timeUnit()), List.copyOf(flags)));
    }

    /** Sentences on the flags that were changed or dropped, given the benchmarks as their annotations have them. */
    public Stream<String> notes(List<Benchmark> annotated) {
        return slots.entrySet().stream()
                .flatMap(slot -> Stream.concat(
                        slot.getValue().notes().stream(),
                        annotated.stream()
                                .map(benchmark -> benchmark
                                        .slots()
                                        .get(Benchmark.SLOTS.indexOf(slot.getKey()))
                                        .shown())
                                .filter(own -> !own.isEmpty())
                                .limit(1)
                                .map(own -> "As in JMH, -" + slot.getKey() + " replaces the flags of @Fork("
                                        + slot.getKey() + "), such as " + Flags.join(own)
                                        + ". To add to them, use --variant.")));
    }
}
