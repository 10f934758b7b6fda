package jvmlab.lab.bench.measure;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import jvmlab.driver.api.Message;
import jvmlab.lab.bench.jmh.Host;
import jvmlab.lab.bench.jmh.Hosts;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.plan.Effort;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Conversation;
import jvmlab.lab.jvm.Flags;

/**
 * Starts the forks of a run.
 *
 * @param compilerBlackholes whether JMH may use them; the same for every cell of a run
 * @param builtIn whether the benchmarks are jvmlab's own, whose cost is known not to depend on an iteration's length
 */
record Launcher(Hosts hosts, boolean compilerBlackholes, boolean builtIn, Effort effort) {
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(60);

    /** Read back from every fork, beside the flags that it was given. */
    private static final List<String> ALWAYS_READ = List.of(
            "MaxHeapSize",
            "InitialHeapSize",
            "AlwaysPreTouch",
            "UseCompressedOops",
            "UseCompactObjectHeaders",
            "UseTLAB",
            "DoEscapeAnalysis",
            "EliminateAllocations");

    /** Returns while the JVM is still starting. */
    LiveFork start(Cell cell) {
        List<String> flags = cell.appliedFlags();
        Host.Launch launch = hosts.of(cell.jdk(), cell.jar()).launch(cell.benchmark(), flags, compilerBlackholes);
        List<String> arguments = new ArrayList<>(launch.flags());
        arguments.addAll(List.of("-Djvmlab.driver=true", "-cp", launch.classPath(), "jvmlab.driver.ForkMain"));
        var jvm = new Conversation(cell.jdk(), arguments, Message::isOne);
        jvm.say(request(cell).line());
        return new LiveFork(cell, jvm, patience(cell), launch.iterationFixtures());
    }

    /** A benchmark's own timeout is no sign of a hang: it is when JMH wakes the threads that are still blocked. */
    Duration patience(Cell cell) {
        return effort.timeout() != null
                ? effort.timeout()
                : USUAL_PATIENCE.plus(
                        Objects.requireNonNullElse(cell.benchmark().timeout(), Duration.ZERO));
    }

    private static Message request(Cell cell) {
        Set<String> readBack = new LinkedHashSet<>(ALWAYS_READ);
        cell.flags().stream()
                .map(Flags::setting)
                .filter(name -> name.matches("\\w+"))
                .forEach(readBack::add);
        for (Collector collector : Collector.values()) {
            readBack.add(collector.flag().substring("-XX:+".length()));
        }
        return describing("fork", cell)
                .with("jmhVersion", cell.jar().jmhVersion())
                .withAll("readBack", readBack);
    }

    /** A request that says all that JMH needs to run this cell. */
    static Message describing(String verb, Cell cell) {
        Message request = new Message(verb)
                .with("entry", cell.benchmark().entry())
                .with("mode", cell.id().mode())
                .with("timeUnit", cell.benchmark().timeUnit())
                .with("threads", cell.id().threads())
                .withAll("flag", cell.appliedFlags());
        cell.id().params().forEach((name, value) -> request.withEntry("param", name, value));
        return request;
    }
}
