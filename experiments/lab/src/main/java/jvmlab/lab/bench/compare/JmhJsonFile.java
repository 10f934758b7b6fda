package jvmlab.lab.bench.compare;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.Secrets;
import jvmlab.lab.bench.analysis.Details;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.analysis.Series;
import jvmlab.lab.bench.analysis.Tabulation;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;

/** Reads what JMH writes with {@code -rf json}. The interval comes from its forks, not from JMH's error. */
final class JmhJsonFile {
    private JmhJsonFile() {}

    /** One result at a time, since their raw data can be large. Files that were joined hold one list after another. */
    static List<Series> parse(Reader text) throws IOException {
        List<Series> series = new ArrayList<>();
        try (JsonParser json = Json.MAPPER.createParser(text)) {
            while (json.nextToken() != null) {
                if (!json.isExpectedStartArrayToken()) {
                    throw new InputException("line " + json.currentLocation().getLineNr()
                            + " does not start a list of JMH results. For a jvmlab run, give its folder.");
                }
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    series.add(series(Json.MAPPER.readTree(json)));
                }
            }
            return series;
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (StreamConstraintsException e) {
            throw new InputException("it is nested more deeply, or has a longer value, than JMH's results ever do.", e);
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
        result.path("params").forEachEntry((name, value) -> params.put(name, value.asString("")));
        var id = new CellId(
                result.path("benchmark").asString(""),
                params,
                result.path("mode").asString(""),
                result.path("threads").asInt(1),
                null,
                null,
                null);
        String unit = metric.path("scoreUnit").asString("");
        double[] costs =
                forkScores(metric).stream().mapToDouble(Unit.parse(unit)::cost).toArray();
        boolean enough =
                costs.length >= StoppingRule.MIN_FORKS && Arrays.stream(costs).allMatch(JmhJsonFile::usable);
        Sample sample = enough ? Sample.of(costs) : null;
        Interval interval = sample == null ? null : Tabulation.inUnit(sample.interval(StoppingRule.ALPHA), unit);
        double score = interval == null ? metric.path("score").asDouble(Double.NaN) : interval.estimate();
        Optional<Row.State> doubt = enough ? Row.State.ofTwoGroups(costs, List.of()) : Optional.empty();
        String version = result.path("jdkVersion").stringValue(null);
        Integer feature = version == null || !version.matches("\\d{1,3}(\\D.*)?")
                ? null
                : Integer.valueOf(version.replaceFirst("^(?:1\\.(?=\\d))?(\\d{1,3}).*", "$1"));
        int forks = costs.length > 0 ? costs.length : result.path("forks").asInt(0);
        Optional<JsonNode> allocation = allocation(result.path("secondaryMetrics"));
        Double bytes = allocation
                .map(found -> found.path("score").asDouble(Double.NaN))
                .orElse(null);
        var release = new Row.Release(feature, version);
        Row row = usable(score)
                ? new Row(
                        id,
                        release,
                        doubt.orElse(Row.State.of(Status.OK, null, forks)),
                        interval == null
                                ? Row.Measured.withoutInterval(score, unit, bytes)
                                : Row.Measured.within(interval, unit, bytes, null))
                : new Row(
                        id,
                        release,
                        Row.State.of(Status.FAILED, "the file has no score for it", forks),
                        Row.Measured.NOTHING);
        return Series.ofFile(
                row.with(details(metric)),
                sample,
                0,
                allocation.map(JmhJsonFile::forkBytes).orElse(List.of()),
                conditions(result));
    }

    /** In other modes JMH's percentiles are those of its iterations, and say nothing of single operations. */
    private static Details details(JsonNode metric) {
        JsonNode percentiles = metric.path("scorePercentiles");
        return metric.has("rawDataHistogram")
                        && Details.PERCENTILES.stream()
                                .allMatch(name -> percentiles.path(name).isNumber())
                ? new Details(
                        Details.PERCENTILES.stream()
                                .collect(toMap(
                                        name -> name,
                                        name -> percentiles.get(name).asDouble(Double.NaN))),
                        List.of(),
                        null,
                        List.of())
                : Details.NONE;
    }

    /** Two forks give so wide an interval that no rise would show, so their mean stands for both. */
    private static List<Double> forkBytes(JsonNode metric) {
        List<Double> forks = forkScores(metric);
        return forks.size() >= StoppingRule.MIN_FORKS && forks.stream().allMatch(Double::isFinite)
                ? forks
                : List.of(metric.path("score").asDouble(Double.NaN));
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
                double times = histograms ? value.path(1).asDouble(Double.NaN) : 1;
                sum += times * (histograms ? value.path(0) : value).asDouble(Double.NaN);
                count += times;
            }
            scores.add(sum / count);
        }
        return scores;
    }

    /** Matches the end of the metric's name, because JMH put a dot before it until 1.37. */
    private static Optional<JsonNode> allocation(JsonNode secondary) {
        return secondary
                .propertyStream()
                .filter(metric -> metric.getKey().endsWith("gc.alloc.rate.norm"))
                .map(Map.Entry::getValue)
                .filter(metric -> Double.isFinite(metric.path("score").asDouble(Double.NaN)))
                .findFirst();
    }

    private static Map<String, String> conditions(JsonNode result) {
        Map<String, String> conditions = new HashMap<>();
        Optional.ofNullable(result.path("vmVersion").stringValue(null))
                .ifPresent(version -> conditions.put(Series.JDK, version));
        Optional.ofNullable(result.path("jdkVersion").stringValue(null))
                .filter(version -> version.startsWith("1.") || !conditions.containsKey(Series.JDK))
                .ifPresent(version -> conditions.put(Series.JDK, version));
        Optional.ofNullable(result.path("jmhVersion").stringValue(null))
                .ifPresent(version -> conditions.put(Series.JMH, version));
        if (result.has("jvmArgs")) {
            List<String> flags = result.path("jvmArgs")
                    .valueStream()
                    .map(flag -> flag.asString(""))
                    .toList();
            flags.forEach(Secrets::remember);
            conditions.put(Series.FLAGS, String.join(" ", Redaction.each(flags)));
        }
        return conditions;
    }
}
