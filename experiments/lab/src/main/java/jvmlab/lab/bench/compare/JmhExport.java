package jvmlab.lab.bench.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.Json;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.analysis.Details;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.analysis.Series;
import jvmlab.lab.bench.analysis.Tabulation;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Secondary;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.results.GeneratedFiles;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.stats.Histogram;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes a run in the form of JMH's own JSON results, for the viewers and CI actions that read those. */
public final class JmhExport {
    private static final String NAME = "jmh-result";
    private static final String ENDING = ".json";

    /** JMH's readers take the error to be at 99.9%. Here it comes from the forks, not from pooled iterations. */
    private static final double LEVEL = 0.001;

    private static final Map<String, String> PERCENTILE_RESULTS = new TreeMap<>(Map.of(
            "p0.00", "0.0", "p0.50", "50.0", "p0.90", "90.0", "p0.95", "95.0", "p0.99", "99.0", "p0.999", "99.9",
            "p0.9999", "99.99", "p1.00", "100.0"));

    private JmhExport() {}

    /**
     * Call this before the folder's records change. An export that they give byte for byte is jvmlab's, also if it is not
     * among the listed files, and has to be replaced so that no script goes on reading it.
     */
    public static void recognise(RunWriter out) {
        new GeneratedFiles(out)
                .adopt(
                        NAME + ENDING,
                        () -> json(StoredRun.read(List.of(out.folder())).comparisons()));
    }

    public static void write(List<ComparisonRecord> comparisons, RunWriter out, Progress progress) {
        var files = new GeneratedFiles(out);
        String name = files.freeName(NAME, ENDING);
        files.replace(Map.of(name + ENDING, json(comparisons)));
        if (!name.equals(NAME)) {
            progress.note(out.path().resolve(NAME + ENDING)
                    + " is not as jvmlab wrote it, so it stays. This run's results in JMH's format are in " + name
                    + ENDING + ".");
        }
    }

    private static String json(List<ComparisonRecord> comparisons) {
        return Json.pretty(of(comparisons));
    }

    public static JsonNode of(List<ComparisonRecord> comparisons) {
        List<Series> all = Series.of(comparisons);
        List<CellRecord> cells = comparisons.stream()
                .flatMap(comparison -> comparison.sides().stream())
                .toList();
        Set<String> axes = Series.varying(all);
        List<Series.Key> keys = Series.keys(all, axes);
        ArrayNode results = Json.MAPPER.createArrayNode();
        for (int i = 0; i < cells.size(); i++) {
            if (all.get(i).row().measured().score() != null) {
                write(
                        results.addObject(),
                        cells.get(i),
                        all.get(i).row(),
                        keys.get(i).params());
            }
        }
        return results;
    }

    private static void write(ObjectNode result, CellRecord cell, Row row, Map<String, String> params) {
        Fork first = cell.forks().get(0);
        String time = Math.round(first.steady().stream()
                        .mapToInt(Fork.Iteration::millis)
                        .average()
                        .orElseThrow()) + " ms";
        result.put("jmhVersion", cell.jmhVersion())
                .put("benchmark", row.benchmark())
                .put("mode", row.mode())
                .put("threads", row.threads())
                .put("forks", cell.forks().size())
                .put("jvm", "java")
                .putPOJO("jvmArgs", cell.flags())
                .put("jdkVersion", cell.jdk().version())
                .put("vmName", cell.jdk().vm())
                .put("vmVersion", cell.jdk().version())
                .put("warmupIterations", first.steadyFrom())
                .put("warmupTime", time)
                .put("warmupBatchSize", cell.invocationsPerBatch())
                .put("measurementIterations", first.steady().size())
                .put("measurementTime", time)
                .put("measurementBatchSize", cell.invocationsPerBatch());
        if (!params.isEmpty()) {
            params.forEach(result.putObject("params")::put);
        }
        String unit = String.valueOf(row.measured().unit());
        // One value a fork: the iterations differ in length, so a reader that averaged them would get another score.
        double[] scores =
                Arrays.stream(cell.costs()).map(Unit.parse(unit)::score).toArray();
        ObjectNode primary = result.putObject("primaryMetric");
        metric(
                primary,
                scores.length < StoppingRule.MIN_FORKS
                        ? withoutError(StatUtils.geometricMean(scores))
                        : Tabulation.inUnit(Sample.of(cell.costs()).interval(LEVEL), unit),
                unit,
                scores);
        ObjectNode secondary = result.putObject("secondaryMetrics");
        Double bytes = row.measured().bytesPerOp();
        if (bytes != null) {
            metric(secondary.putObject("gc.alloc.rate.norm"), new Interval(bytes, bytes, bytes), "B/op", bytes);
        }
        addSamples(primary, row.details().percentiles(), cell.forks().stream().map(Fork::samples), secondary, "");
        for (Details.Result other : row.details().secondary()) {
            if (other.score() != null) {
                double[] forks =
                        other.forks().stream().mapToDouble(fork -> fork).toArray();
                ObjectNode metric = secondary.putObject(other.name());
                metric(metric, withError(other.score(), other.kind(), forks), other.unit(), forks);
                addSamples(
                        metric,
                        other.percentiles(),
                        cell.forks().stream().map(fork -> fork.samplesOf(other.name())),
                        secondary,
                        other.name() + ":");
            }
        }
    }

    /** JMH gives no error for a sum, or for too few values. */
    private static Interval withError(double score, Secondary.Kind kind, double[] forks) {
        if (kind == Secondary.Kind.EVENTS || forks.length < StoppingRule.MIN_FORKS) {
            return withoutError(score);
        }
        Interval mean = Sample.difference(forks, new double[] {0}, LEVEL);
        return new Interval(score, mean.low(), mean.high());
    }

    private static Interval withoutError(double score) {
        return new Interval(score, Double.NaN, Double.NaN);
    }

    /** In sample mode the percentiles are those of single operations, and each is a secondary result too, such as p0.99. */
    private static void addSamples(
            ObjectNode metric,
            @Nullable Map<String, Double> percentiles,
            Stream<@Nullable Histogram> forks,
            ObjectNode secondary,
            String prefix) {
        if (percentiles == null) {
            return;
        }
        String unit = metric.get("scoreUnit").asString();
        percentiles.forEach(metric.putObject("scorePercentiles")::put);
        PERCENTILE_RESULTS.forEach((name, key) -> {
            double value = Objects.requireNonNull(percentiles.get(key));
            metric(secondary.putObject(prefix + name), withoutError(value), unit, value);
        });
        ArrayNode histograms = metric.putArray("rawDataHistogram");
        Unit scale = Unit.parse(unit);
        forks.filter(Objects::nonNull).forEach(fork -> {
            ArrayNode bars = histograms.addArray().addArray();
            fork.counts()
                    .forEach((nanos, count) ->
                            bars.addArray().add(scale.score((double) nanos)).add(count));
        });
    }

    private static void metric(ObjectNode metric, Interval score, String unit, double... forks) {
        metric.put("score", score.estimate()).put("scoreError", (score.high() - score.low()) / 2);
        metric.putArray("scoreConfidence").add(score.low()).add(score.high());
        ObjectNode percentiles = metric.putObject("scorePercentiles");
        Details.PERCENTILES.forEach(name -> percentiles.put(
                name,
                name.equals("0.0") ? StatUtils.min(forks) : StatUtils.percentile(forks, Double.parseDouble(name))));
        ArrayNode raw = metric.put("scoreUnit", unit).putArray("rawData");
        for (double fork : forks) {
            raw.addArray().add(fork);
        }
    }
}
