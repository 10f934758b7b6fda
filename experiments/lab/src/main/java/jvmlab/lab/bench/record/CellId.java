package jvmlab.lab.bench.record;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a cell stands on every axis.
 *
 * @param jdk its label: the feature number, with #2 for a second build of the same
 */
public record CellId(
        String benchmark,
        Map<String, String> params,
        String mode,
        int threads,
        @Nullable String jar,
        @Nullable String jdk,
        @Nullable String variant) {

    public static final String BENCHMARK = "benchmark";
    public static final String JAR = "jar";
    public static final String JDK = "jdk";
    public static final String VARIANT = "variant";

    public CellId withParams(Map<String, String> others) {
        return new CellId(benchmark, others, mode, threads, jar, jdk, variant);
    }

    /** Null on an axis that it does not have, such as another benchmark's parameter. */
    public @Nullable String on(String axis) {
        return switch (axis) {
            case BENCHMARK -> Labels.shortName(benchmark);
            case JAR -> jar;
            case JDK -> jdk;
            case VARIANT -> variant;
            default -> params.get(axis);
        };
    }

    /** What the sides of one comparison along {@code axis} have in common. */
    public CellId without(String axis) {
        Map<String, String> others = new LinkedHashMap<>(params);
        return switch (axis) {
            case BENCHMARK -> new CellId("", params, mode, 0, jar, jdk, variant);
            case JAR -> new CellId(benchmark, params, mode, threads, null, jdk, variant);
            case JDK -> new CellId(benchmark, params, mode, threads, jar, null, variant);
            case VARIANT -> new CellId(benchmark, params, mode, threads, jar, jdk, null);
            default -> {
                others.remove(axis);
                yield new CellId(benchmark, others, mode, threads, jar, jdk, variant);
            }
        };
    }

    public boolean singleShot() {
        return mode.equals("ss");
    }

    /** Whether both are one benchmark with the same parameters, on whatever jar, JDK or flags. */
    public boolean runsSameCodeAs(CellId other) {
        return benchmark.equals(other.benchmark) && params.equals(other.params);
    }

    /** The benchmark and its parameters, for a message. */
    public String describe() {
        return Labels.shortName(benchmark)
                + params.entrySet().stream()
                        .sorted(Map.Entry.comparingByKey())
                        .map(param -> " " + param)
                        .collect(Collectors.joining());
    }
}
