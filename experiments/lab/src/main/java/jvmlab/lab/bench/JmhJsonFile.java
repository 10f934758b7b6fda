package jvmlab.lab.bench;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.results.Anonymous;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/** Reads what JMH writes with {@code -rf json}. The interval comes from its forks, not from JMH's error. */
final class JmhJsonFile {
    private JmhJsonFile() {}

    static List<Series> parse(String text) {
        try {
            JsonNode results = Json.MAPPER.readTree(text);
            if (!results.isArray()) {
                throw new InputException("it is not a list of JMH results. For a jvmlab run, give its folder.");
            }
            return results.valueStream().map(JmhJsonFile::series).toList();
        } catch (JacksonException e) {
            throw new InputException(
                    "it is not valid JSON, at line " + e.getLocation().getLineNr() + ". Was it cut off?", e);
        }
    }

    private static Series series(JsonNode result) {
        JsonNode metric = result.path("primaryMetric");
        if (!result.hasNonNull("benchmark") || !result.hasNonNull("mode") || !metric.hasNonNull("scoreUnit")) {
            throw new InputException("an entry lacks JMH's benchmark, mode or primaryMetric.");
        }
        Map<String, String> params = new TreeMap<>();
        result.path("params").forEachEntry((name, value) -> params.put(name, value.asText()));
        var id = new CellId(
                result.path("benchmark").asText(),
                params,
                result.path("mode").asText(),
                result.path("threads").asInt(1),
                null,
                null,
                null);
        String unit = metric.path("scoreUnit").asText();
        double[] costs =
                forkScores(metric).stream().mapToDouble(Unit.parse(unit)::cost).toArray();
        boolean enough =
                costs.length >= StoppingRule.MIN_FORKS && Arrays.stream(costs).allMatch(JmhJsonFile::usable);
        Sample sample = enough ? Sample.of(costs) : null;
        Interval interval = sample == null ? null : Analysis.inUnit(sample.interval(StoppingRule.ALPHA), unit);
        double score = interval == null ? metric.path("score").asDouble() : interval.estimate();
        Optional<String> doubt = enough ? Analysis.twoGroups(costs) : Optional.empty();
        String version = result.path("jdkVersion").textValue();
        var row = new Row(
                id,
                version == null || !version.matches("\\d.*")
                        ? null
                        : Integer.valueOf(version.replaceFirst("^(?:1\\.(?=\\d))?(\\d+).*", "$1")),
                version,
                usable(score) ? Status.OK : Status.FAILED,
                usable(score) ? doubt.orElse(null) : "the file has no score for it",
                usable(score) ? score : null,
                interval == null ? null : interval.low(),
                interval == null ? null : interval.high(),
                unit,
                bytesPerOp(result.path("secondaryMetrics")),
                null,
                costs.length > 0 ? costs.length : result.path("forks").asInt(),
                doubt.isPresent() ? false : null,
                null);
        return new Series(row, sample, false, conditions(result));
    }

    static boolean usable(double score) {
        return score > 0 && Double.isFinite(score);
    }

    /** In sample mode an iteration is a histogram: pairs of a value and its count. */
    private static List<Double> forkScores(JsonNode metric) {
        boolean histograms = !metric.has("rawData");
        List<Double> scores = new ArrayList<>();
        for (JsonNode fork : metric.path(histograms ? "rawDataHistogram" : "rawData")) {
            double sum = 0;
            double count = 0;
            for (JsonNode value : histograms
                    ? fork.valueStream().flatMap(JsonNode::valueStream).toList()
                    : fork) {
                double times = histograms ? value.path(1).asDouble() : 1;
                sum += times * (histograms ? value.path(0) : value).asDouble();
                count += times;
            }
            scores.add(sum / count);
        }
        return scores;
    }

    /** The name had a prefix before JMH 1.37. */
    private static @Nullable Double bytesPerOp(JsonNode secondary) {
        return secondary
                .propertyStream()
                .filter(metric -> metric.getKey().endsWith("gc.alloc.rate.norm"))
                .map(metric -> metric.getValue().path("score").asDouble())
                .filter(Double::isFinite)
                .findFirst()
                .orElse(null);
    }

    private static Map<String, String> conditions(JsonNode result) {
        Map<String, String> conditions = new HashMap<>();
        Optional.ofNullable(result.path("vmVersion").textValue())
                .ifPresent(version -> conditions.put(Series.JDK, version));
        Optional.ofNullable(result.path("jdkVersion").textValue())
                .filter(version -> version.startsWith("1.") || !conditions.containsKey(Series.JDK))
                .ifPresent(version -> conditions.put(Series.JDK, version));
        Optional.ofNullable(result.path("jmhVersion").textValue())
                .ifPresent(version -> conditions.put(Series.JMH, version));
        if (result.has("jvmArgs")) {
            conditions.put(
                    Series.FLAGS,
                    result.path("jvmArgs")
                            .valueStream()
                            .map(flag -> Anonymous.text(flag.asText()))
                            .collect(Collectors.joining(" ")));
        }
        return conditions;
    }
}
