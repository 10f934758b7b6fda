package jvmlab.driver;

import jvmlab.driver.api.Message;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;

/** Adds up the turns of one block, and what the JVM did during and between them. */
@SuppressWarnings("rawtypes") // JMH's interfaces use the raw Result.
final class Tally {
    private final Vitals vitals;
    private Secondaries secondaries = new Secondaries();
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
            secondaries = new Secondaries();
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
        secondaries.add(result);
        samplingBytes += mode == Mode.SampleTime ? SamplingBytes.of(result) : 0;
        return cost;
    }

    /** Ends the block. */
    Message block() {
        inBlock = false;
        Message block = vitals.endBlock(new Message("block"), samplingBytes)
                .with("score", throughput ? timedOps / time : time / timedOps)
                .with("unit", unit)
                .with("timedOps", timedOps)
                .with("allOps", allOps);
        return secondaries.addTo(block);
    }
}
