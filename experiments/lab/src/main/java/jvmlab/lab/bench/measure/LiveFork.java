package jvmlab.lab.bench.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.driver.api.Message;
import jvmlab.lab.bench.jmh.ForkFailure;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Conversation;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.FlagCheck;
import jvmlab.lab.jvm.KernelThread;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.Status;

/** The running JVM of one fork. Every method that waits for it throws {@link ForkFailure} if it fails. */
final class LiveFork implements AutoCloseable {
    private static final Pattern CRASH = Pattern.compile(
            "^# +(SIG\\w+ \\S+|EXCEPTION_\\w+|Internal Error.*|fatal error.*|There is insufficient memory.*)",
            Pattern.MULTILINE);

    static final String CRASHED = "the JVM crashed: ";

    /** As long as JMH gives a fork's shutdown hooks. */
    private static final Duration EXITING = Duration.ofSeconds(30);

    /** The first iteration, which holds the set-up, and the last, which lets JMH tear down and is not kept. */
    private static final int EDGE_MILLIS = 2;

    private final Cell cell;
    private final Conversation jvm;
    private final Duration patience;
    private final boolean iterationFixtures;
    private final Map<String, String> flagsInEffect = new TreeMap<>();
    private boolean compilerBlackhole;
    private int opsPerInvocation = 1;
    private double turnCost;

    /** Whether it has been told to end, or has failed. */
    private boolean over;

    private boolean answeredLast;
    private Optional<KernelThread> worker = Optional.empty();

    LiveFork(Cell cell, Conversation jvm, Duration patience, boolean iterationFixtures) {
        this.cell = cell;
        this.jvm = jvm;
        this.patience = patience;
        this.iterationFixtures = iterationFixtures;
        jvm.say(request(cell.benchmark().singleShot() ? "shots" : "report", EDGE_MILLIS));
    }

    boolean hasIterationFixtures() {
        return iterationFixtures;
    }

    private static String request(String verb, double millis) {
        return new Message(verb).with("micros", Math.round(1000 * millis)).line();
    }

    /** Waits for the JVM to start, and checks its flags. */
    void awaitStart() {
        Message started = hear(0);
        started.map("flag").forEach((name, value) -> flagsInEffect.put(name, value.get(0)));
        FlagCheck.overruled(cell.jdk(), cell.variant().kept(), flagsInEffect).ifPresent(why -> {
            throw new ForkFailure(Status.UNSUPPORTED, why);
        });
        compilerBlackhole = Boolean.parseBoolean(started.get("compilerBlackhole"));
        opsPerInvocation = (int) started.number("opsPerInvocation");
        worker = KernelThread.at(started.get("task"));
    }

    /** The thread that runs the benchmark, if there is just one and the OS names it. */
    Optional<KernelThread> worker() {
        return worker;
    }

    ForkReport awaitSetUp() {
        return ForkReport.of(hear(0), cell, opsPerInvocation, 1, EDGE_MILLIS);
    }

    /** A turn that is not the last of its block. */
    void turn(double millis) {
        jvm.say(request("turn", millis));
        hearTurn(millis);
    }

    /** The last of a block of so many turns. */
    ForkReport lastTurn(int turns, double millis) {
        jvm.say(request("report", millis));
        return ForkReport.of(hearTurn(millis), cell, opsPerInvocation, turns, millis);
    }

    private Message hearTurn(double millis) {
        Message answer = hear(millis);
        turnCost = Double.parseDouble(answer.get("turnCost"));
        return answer;
    }

    /** The time of one operation in its latest turn, in the benchmark's own unit of time. */
    double turnCost() {
        return turnCost;
    }

    /** The single shots of a benchmark in that mode, of which the first {@code warmUps} do not count. */
    record Shots(List<ForkReport> reports, int warmUps) {}

    Shots awaitShots() {
        List<ForkReport> reports = new ArrayList<>();
        int warmUps = 0;
        for (Message shot = hear(0); shot.verb().equals("block"); shot = hear(0)) {
            reports.add(ForkReport.of(shot, cell, opsPerInvocation, 1, 0));
            warmUps += Boolean.parseBoolean(shot.get("warmUp")) ? 1 : 0;
        }
        if (reports.size() == warmUps) {
            throw new ForkFailure(Status.FAILED, "JMH ran no iteration");
        }
        jvm.hangUp();
        return new Shots(reports, warmUps);
    }

    /** Returns at once, so that the forks of a round tear down side by side. */
    void beginTearDown() {
        if (!over) {
            over = true;
            jvm.say(request("last", EDGE_MILLIS));
        }
    }

    /** It passes over the answers that nobody waited for when a round was broken off. */
    void awaitTearDown() {
        while (!answeredLast) {
            hear(0);
        }
        jvm.hangUp();
    }

    /** Ends a fork whose result is not wanted. Its tear-down may have to remove a file that the next fork would trip over. */
    void abandon() {
        try {
            beginTearDown();
            awaitTearDown();
        } catch (ForkFailure failure) {
            // Nothing of it is kept, so it cannot spoil a result.
            jvm.hangUp();
        }
        awaitExit();
    }

    void awaitExit() {
        jvm.end(EXITING);
    }

    String printed() {
        return jvm.printed();
    }

    CellRecord.Observed observed(String unit) {
        Map<String, String> shown = new TreeMap<>(flagsInEffect);
        shown.replaceAll((name, value) -> Redaction.text(value));
        // Of the collectors' switches, only the one that is on says anything.
        shown.entrySet()
                .removeIf(flag -> flag.getValue().equals("false")
                        && Collector.selectedBy("-XX:+" + flag.getKey()).isPresent());
        return new CellRecord.Observed(unit, opsPerInvocation, compilerBlackhole, shown);
    }

    private Message hear(double busyMillis) {
        try {
            Message message = jvm.hear(patience.plusMillis((long) busyMillis))
                    .map(Message::parse)
                    .orElseThrow(() -> failure(death(jvm.end(EXITING))));
            answeredLast = message.verb().equals("done");
            if (message.verb().equals("failed")) {
                throw failure(message.get("cause"));
            }
            return message;
        } catch (TimeoutException e) {
            throw failure("it hung: no iteration ended within " + Math.max(1, patience.toSeconds())
                    + " s. If it is that slow, raise --timeout");
        }
    }

    private static String death(Exit exit) {
        Matcher crash = CRASH.matcher(exit.out());
        if (crash.find()) {
            return CRASHED + crash.group(1);
        }
        return exit.code() == 0
                ? "the JVM exited before the benchmark had finished. Does it call System.exit?"
                : "the JVM ended before the benchmark had finished: " + exit.cause();
    }

    private ForkFailure failure(String cause) {
        over = true;
        answeredLast = true;
        return cause.contains("UnsupportedClassVersionError")
                ? new ForkFailure(
                        Status.UNSUPPORTED, cell.jar().label() + " was compiled for a newer Java than " + cell.jdk())
                : new ForkFailure(Status.FAILED, cause.lines().findFirst().orElse(cause));
    }

    @Override
    public void close() {
        jvm.close();
    }
}
