package jvmlab.lab.bench.measure;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jvmlab.driver.api.Message;
import jvmlab.lab.bench.jmh.ForkFailure;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.BytesPerOp;
import jvmlab.lab.stats.SteadyState;
import jvmlab.lab.stats.WarmUpSignal;
import org.jspecify.annotations.Nullable;

/**
 * What a fork says of a block: a few of its turns, which count as one iteration.
 *
 * @param turnSeconds of wall time in one of the turns, fixtures included
 * @param runSeconds of one of the turns, without fixtures
 * @param invocations of the benchmark's method by one thread in one of the turns
 * @param outOfTurnSeconds of CPU that the fork used while it was not its turn
 * @param workerSeconds of CPU in the thread that runs the benchmark, if there is just one
 * @param helperSeconds of CPU in all other Java threads
 */
record ForkReport(
        String unit,
        int opsPerInvocation,
        Fork.Iteration iteration,
        SteadyState.Step step,
        double turnSeconds,
        double runSeconds,
        double invocations,

        double outOfTurnSeconds,
        double workerSeconds,
        double helperSeconds,
        long threadsStarted,
        long residentBytes,
        Counted counted) {

    private static final double HELPED_SHARE = 0.1;

    /** {@code turns} of {@code millis} each were asked for. */
    static ForkReport of(Message block, Cell cell, int opsPerInvocation, int turns, double millis) {
        Unit unit = Unit.parse(block.get("unit"));
        double score = Double.parseDouble(block.get("score"));
        long operations = block.number("timedOps");
        if (operations == 0 || !(unit.cost(score) > 0) || Double.isInfinite(unit.cost(score))) {
            throw new ForkFailure(Status.FAILED, "JMH timed no operation");
        }
        int batch = cell.benchmark().invocationsPerBatch();
        int threads = cell.id().threads();
        Long bytes = block.number("bytes") < 0 ? null : block.number("bytes");
        Map<String, Float> counters = new TreeMap<>();
        block.map("counter").forEach((name, value) -> counters.put(name, Float.valueOf(value.get(0))));
        double wall = block.number("nanos") / 1e9;
        double timed = unit.cost(score) * operations / 1e9 / (unit.throughput() ? 1 : threads);
        double run = Math.min(wall, Math.max(timed, turns * millis / 1e3));
        return new ForkReport(
                block.get("unit"),
                opsPerInvocation,
                new Fork.Iteration(
                        (float) (unit.throughput() ? score / batch : score * batch),
                        operations,
                        block.number("allOps") - operations,
                        bytes,
                        (int) Math.round(wall * 1e3),
                        (int) block.number("compileMillis"),
                        counters),
                new SteadyState.Step(
                        unit.cost(score),
                        Math.min(wall, 2 * run),
                        bytes == null ? null : new BytesPerOp.Count(block.number("allOps"), bytes),
                        block.number("compileMillis") / 1e3,
                        // The CPU time of a thread that has ended looks like the JVM's own.
                        block.number("threadsStarted") > 0 ? 0 : block.number("backgroundNanos") / 1e9,
                        // The compiler's memory comes and goes too, but only what was allocated can be new heap.
                        Math.min(block.number("touchedBytes"), bytes == null ? Long.MAX_VALUE : bytes),
                        new SteadyState.Collected(
                                block.number("collections"),
                                block.number("collectMillis") / 1e3,
                                block.number("collectionsToTenure"))),
                wall / turns,
                run / turns,
                (double) operations / opsPerInvocation / threads / turns,
                block.number("outOfTurnNanos") / 1e9,
                block.number("workerNanos") / 1e9,
                block.number("helperNanos") / 1e9,
                block.number("threadsStarted"),
                block.number("residentBytes"),
                new Counted(block, turns));
    }

    /** The fork that made these reports. See {@link Fork} for the other parameters. */
    static Fork fork(
            List<ForkReport> reports,
            Cell cell,
            double seconds,
            int steadyFrom,
            double window,
            int round,
            @Nullable Integer warmFrom,
            @Nullable WarmUpSignal changing) {
        List<Counted> steady =
                reports.stream().skip(steadyFrom).map(ForkReport::counted).toList();
        return new Fork(
                seconds,
                steadyFrom,
                changing == null,
                window,
                round,
                warmFrom,
                changing,
                Counted.samples(steady),
                Counted.secondary(steady, cell),
                reports.stream().map(ForkReport::iteration).toList());
    }

    /** Whether other threads work for the benchmark's own. The one that reads the lab's requests takes far less. */
    static boolean areHelped(List<ForkReport> reports) {
        return reports.size() >= SteadyState.WINDOW
                && reports.stream().mapToDouble(ForkReport::helperSeconds).sum() > HELPED_SHARE * seconds(reports);
    }

    static double seconds(List<ForkReport> reports) {
        return reports.stream().mapToDouble(ForkReport::seconds).sum();
    }

    double cost() {
        return step.cost();
    }

    double seconds() {
        return iteration.millis() / 1e3;
    }
}
