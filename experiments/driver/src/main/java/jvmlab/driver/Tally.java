package jvmlab.driver;

import java.util.Map;
import java.util.TreeMap;
import jvmlab.driver.api.Message;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.SampleTimeResult;
import org.openjdk.jmh.results.ThroughputResult;

/** Adds up the turns of one block, and what the JVM did during and between them. */
@SuppressWarnings("rawtypes") // JMH's interfaces use the raw Result.
final class Tally {
    private final Vitals vitals;
    private final Map<String, Double> counters = new TreeMap<>();
    private boolean inBlock;
    private String unit = "";
    private boolean throughput;

    /** The time of all timed operations, in the time unit of the benchmark. */
    private double time;

    private long timedOps;
    private long allOps;
    private long samplingBytes;

    Tally(Vitals vitals) {
        this.vitals = vitals;
    }

    void beginTurn() {
        if (!inBlock) {
            inBlock = true;
            counters.clear();
            time = 0;
            timedOps = 0;
            allOps = 0;
            samplingBytes = 0;
            vitals.beginBlock();
        }
        vitals.beginTurn();
    }

    /** Returns the time of one operation in that turn. */
    double endTurn(IterationResult result) throws ReflectiveOperationException {
        vitals.endTurn();
        Mode mode = result.getBenchmarkParams().getMode();
        Result primary = result.getPrimaryResult();
        long ops = result.getMetadata().getMeasuredOps();
        unit = primary.getScoreUnit();
        throughput = mode == Mode.Throughput;
        double cost = throughput ? 1 / primary.getScore() : primary.getScore();
        time += ops == 0 ? 0 : cost * ops;
        timedOps += ops;
        allOps += result.getMetadata().getAllOps();
        // One thread's timed stretch. JMH adds the rates of the threads, but averages their times.
        double stretch =
                cost * ops / (throughput ? 1 : result.getBenchmarkParams().getThreads());
        for (Result secondary : result.getRawSecondaryResults().values()) {
            double count = count(secondary, stretch);
            Double before = counters.get(secondary.getLabel());
            counters.put(secondary.getLabel(), (before == null ? 0 : before) + (Double.isFinite(count) ? count : 0));
        }
        samplingBytes += mode == Mode.SampleTime ? SamplingBytes.of(result) : 0;
        return cost;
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

    /** Ends the block. */
    Message block() {
        inBlock = false;
        Message block = vitals.endBlock(new Message("block"), samplingBytes)
                .with("score", throughput ? timedOps / time : time / timedOps)
                .with("unit", unit)
                .with("timedOps", timedOps)
                .with("allOps", allOps);
        for (Map.Entry<String, Double> counter : counters.entrySet()) {
            block.withEntry("counter", counter.getKey(), counter.getValue());
        }
        return block;
    }
}
