package jvmlab.lab.targets;

import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** The analyses of one case's runs without and with a piece of advice. {@code after} is empty if a run with it died. */
record AdviceTrial(String promise, List<JsonNode> before, List<JsonNode> after) {
    static final String FULL = "full-collections";
    private static final String PAUSES = "pause-time";

    boolean died() {
        return after.isEmpty();
    }

    boolean improved() {
        return !died() && median(before, promise) > 0 && median(after, promise) <= 0.9 * median(before, promise);
    }

    /** The worst of the original's own runs stands for the noise. */
    boolean harmed() {
        return died()
                || median(after, FULL) > worstBefore(FULL)
                || (pauseRatio() > 1.1 && median(after, PAUSES) > worstBefore(PAUSES));
    }

    double pauseRatio() {
        return median(after, PAUSES) / median(before, PAUSES);
    }

    /** Not a number if a log does not show the quantity, which then counts as no improvement. */
    static double median(List<JsonNode> runs, String quantity) {
        double[] sorted =
                runs.stream().mapToDouble(run -> value(run, quantity)).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    private double worstBefore(String quantity) {
        return before.stream().mapToDouble(run -> value(run, quantity)).max().orElseThrow();
    }

    private static double value(JsonNode run, String quantity) {
        return switch (quantity) {
            case PAUSES -> sum(run.required("pauses"), "kind", "all"::equals, "total");
            case FULL -> run.required("fullCollections").asDouble();
            case "promotion" -> run.required("promotedBytes").asDouble(Double.NaN);
            case "stall-time" -> run.required("stalls").path("totalMillis").asDouble();
            case "collections" ->
                run.required("youngCollections").asDouble()
                        + run.required("fullCollections").asDouble()
                        + run.required("concurrentCycles").asDouble();
            case "humongous-collections" -> causedBy(run, "Humongous");
            case "metaspace-collections" -> causedBy(run, "Metadata");
            default -> throw new IllegalArgumentException("No such promise: " + quantity);
        };
    }

    private static double causedBy(JsonNode run, String word) {
        return sum(run.required("collectionCauses"), "cause", cause -> cause.contains(word), "count");
    }

    private static double sum(JsonNode rows, String key, Predicate<String> wanted, String field) {
        return rows.valueStream()
                .filter(row -> wanted.test(row.path(key).asString()))
                .mapToDouble(row -> row.required(field).asDouble())
                .sum();
    }
}
