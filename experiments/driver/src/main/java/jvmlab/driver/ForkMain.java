package jvmlab.driver;

import java.util.concurrent.ExecutionException;
import jvmlab.driver.api.Message;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * One fork of one benchmark. It runs an iteration only when the lab asks, so that the lab can let forks take turns.
 *
 * <pre>
 * lab: fork                   fork: started, with the flags in effect
 * lab: turn                   fork: turned, with the cost of an operation in that turn
 * lab: report                 fork: block, after one more turn, with the sums since the last report
 * lab: shots                  fork: block, for each single shot; then done
 * lab: last                   fork: done, after the tear-down methods
 * </pre>
 *
 * Any answer can be {@code failed} instead. The fork uses no lambda, because the first one takes a JVM 40 ms.
 */
public final class ForkMain {
    private ForkMain() {}

    public static void main(String[] arguments) throws InterruptedException {
        LabLink lab = new LabLink();
        Message request = lab.hear();
        try {
            Harness harness = new Harness(request);
            Worker worker = harness.onlyWorker();
            lab.tell(Vitals.flags(request.all("readBack"))
                    .with("task", worker == null ? "" : worker.task)
                    .with("opsPerInvocation", harness.benchmark().getOpsPerInvocation()));
            serve(lab, harness, new Tally(new Vitals(worker)));
            harness.shutDown();
            lab.finish(new Message("done"));
        } catch (ReflectiveOperationException | ExecutionException | RuntimeException | Error e) {
            lab.finish(new Message("failed").with("cause", rootCause(e)));
        }
    }

    private static void serve(LabLink lab, Harness harness, Tally tally)
            throws ReflectiveOperationException, InterruptedException {
        while (true) {
            Message request = lab.hear();
            switch (request.verb()) {
                case "shots":
                    shots(lab, harness, tally);
                    return;
                case "last":
                    harness.run(request.number("micros"), true);
                    return;
                default:
                    tally.beginTurn();
                    double cost = tally.endTurn(harness.run(request.number("micros"), false));
                    Message answer = request.verb().equals("report") ? tally.block() : new Message("turned");
                    lab.tell(answer.with("turnCost", cost));
            }
        }
    }

    /** How warm a single shot is belongs to its question, so the benchmark's own counts stand. */
    private static void shots(LabLink lab, Harness harness, Tally tally) throws ReflectiveOperationException {
        BenchmarkParams benchmark = harness.benchmark();
        int warmUps = benchmark.getWarmup().getCount();
        int all = warmUps + benchmark.getMeasurement().getCount();
        for (int shot = 0; shot < all; shot++) {
            boolean warmUp = shot < warmUps;
            tally.beginTurn();
            tally.endTurn(harness.run(warmUp ? benchmark.getWarmup() : benchmark.getMeasurement(), shot == all - 1));
            lab.tell(tally.block().with("warmUp", warmUp));
        }
    }

    /** JMH wraps what a benchmark throws, partly as causes and partly as suppressed exceptions. */
    static String rootCause(Throwable error) {
        Throwable inner = error.getSuppressed().length > 0 ? error.getSuppressed()[0] : error.getCause();
        boolean wrapper = error.getClass().getName().startsWith("org.openjdk.jmh.") || error.getMessage() == null;
        if (inner != null && wrapper) {
            return rootCause(inner);
        }
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches("(java|jdk|sun|org\\.openjdk\\.jmh|jvmlab\\.driver)\\..*")) {
                return error + " at " + frame;
            }
        }
        return error.toString();
    }
}
