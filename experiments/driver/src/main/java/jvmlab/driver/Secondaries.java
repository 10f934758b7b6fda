package jvmlab.driver;

import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import jvmlab.driver.api.Message;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.SampleTimeResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.results.ThroughputResult;

/** Adds up what JMH reports beside the score in the turns of one block: counters, the methods of a group, and samples. */
@SuppressWarnings("rawtypes") // JMH's interfaces use the raw Result.
final class Secondaries {
    /** A sampled time keeps this many of its leading bits, which leaves it within 0.4%. */
    private static final int SAMPLE_BITS = 8;

    /** The label of the benchmark's own samples. */
    private static final String PRIMARY = "";

    private final Map<String, Double> counts = new TreeMap<>();
    private final Map<String, Object[]> sources = new TreeMap<>();
    private final Map<String, Map<Long, Long>> samples = new TreeMap<>();

    /** How long each thread was timed, in the time unit of the benchmark. */
    private double timed;

    void add(IterationResult turn) {
        BenchmarkParams benchmark = turn.getBenchmarkParams();
        double rate = 0;
        for (Result thread : turn.getRawPrimaryResults()) {
            rate += thread instanceof ThroughputResult ? thread.getScore() : 1 / thread.getScore();
            addSamples(PRIMARY, thread, benchmark.getTimeUnit());
        }
        double stretch = rate > 0 ? turn.getMetadata().getMeasuredOps() / rate : 0;
        timed += stretch;
        for (String label : turn.getRawSecondaryResults().keys()) {
            Collection<Result> threads = turn.getRawSecondaryResults().get(label);
            double sum = counts.containsKey(label) ? counts.get(label) : 0;
            String kind = benchmark.getThreadGroupLabels().contains(label) ? "METHOD" : "OPERATIONS";
            for (Result thread : threads) {
                double count = count(thread, stretch);
                sum += Double.isFinite(count) ? count : 0;
                kind = thread instanceof ScalarResult ? "EVENTS" : kind;
                addSamples(label, thread, benchmark.getTimeUnit());
            }
            counts.put(label, sum);
            sources.put(label, new Object[] {kind, threads.size()});
        }
    }

    /** What one thread counted. JMH gives a counter of operations as a rate or as a time, which cannot be added up. */
    private static double count(Result secondary, double stretch) {
        if (secondary instanceof ThroughputResult) {
            return secondary.getScore() * stretch;
        }
        if (secondary instanceof AverageTimeResult) {
            return stretch / secondary.getScore();
        }
        return secondary instanceof SampleTimeResult ? secondary.getSampleCount() : secondary.getScore();
    }

    private void addSamples(String label, Result thread, TimeUnit unit) {
        if (!(thread instanceof SampleTimeResult) || thread.getSampleCount() == 0) {
            return;
        }
        Map<Long, Long> histogram = samples.containsKey(label) ? samples.get(label) : new TreeMap<Long, Long>();
        samples.put(label, histogram);
        for (Iterator<Map.Entry<Double, Long>> bars = thread.getStatistics().getRawData(); bars.hasNext(); ) {
            Map.Entry<Double, Long> bar = bars.next();
            long nanos = Math.round(bar.getKey() * unit.toNanos(1));
            long step = Math.max(1, Long.highestOneBit(nanos) >> (SAMPLE_BITS - 1));
            long middle = nanos - nanos % step + step / 2;
            histogram.put(middle, histogram.getOrDefault(middle, 0L) + bar.getValue());
        }
    }

    Message addTo(Message block) {
        for (Map.Entry<String, Double> count : counts.entrySet()) {
            block.withEntry("counter", count.getKey(), count.getValue());
        }
        for (Map.Entry<String, Object[]> source : sources.entrySet()) {
            block.withEntry("source", source.getKey(), source.getValue());
        }
        for (Map.Entry<String, Map<Long, Long>> histogram : samples.entrySet()) {
            StringBuilder bars = new StringBuilder();
            for (Map.Entry<Long, Long> bar : histogram.getValue().entrySet()) {
                bars.append(bar.getKey()).append('*').append(bar.getValue()).append('_');
            }
            block.withEntry("samples", histogram.getKey(), bars);
        }
        return block.with("timed", timed);
    }
}
