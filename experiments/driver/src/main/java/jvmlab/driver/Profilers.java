package jvmlab.driver;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import jvmlab.driver.api.Message;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Utils;

/** Runs JMH's profilers. They hook into all parts of its {@code Runner}, so each gets an ordinary fork of JMH. */
final class Profilers {
    private Profilers() {}

    static Message check(Message request) {
        try {
            ProfilerFactory.getProfilerOrException(new ProfilerConfig(request.get("profiler"), request.get("options")));
            return new Message("done");
        } catch (ProfilerException e) {
            boolean unknown = e.getCause() instanceof ClassNotFoundException;
            return new Message("failed")
                    .with(
                            "cause",
                            unknown
                                    ? "it has no such profiler. It has gc, stack, comp and more"
                                    : String.valueOf(e.getMessage()));
        }
    }

    static Message run(Message request) {
        // JMH reads this once; the lab asks the same every time.
        System.setProperty("jmh.blackhole.autoDetect", request.get("compilerBlackholes"));
        Mode mode = Mode.deepValueOf(request.get("mode"));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(new BenchmarkListEntry(request.get("entry")).getUsername()) + "$")
                .mode(mode)
                .timeUnit(TimeUnit.valueOf(request.get("timeUnit")))
                .threads((int) request.number("threads"))
                .forks(1)
                .warmupForks(0)
                .jvm(Utils.getCurrentJvm())
                .jvmArgsPrepend()
                .jvmArgs(request.all("flag").toArray(new String[0]))
                .jvmArgsAppend()
                .addProfiler(request.get("profiler"), request.get("options"))
                .shouldFailOnError(true)
                .output(request.get("log"));
        request.map("param").forEach((name, value) -> options.param(name, value.get(0)));
        if (mode != Mode.SingleShotTime) {
            TimeValue length = TimeValue.milliseconds(request.number("millis"));
            options.warmupIterations((int) request.number("warmUps"))
                    .warmupTime(length)
                    .measurementIterations((int) request.number("iterations"))
                    .measurementTime(length);
        }
        try {
            RunResult result = new Runner(options.build()).runSingle();
            Message done = new Message("done");
            result.getSecondaryResults()
                    .forEach((label, metric) ->
                            done.withEntry("metric", label, metric.getScore(), metric.getScoreUnit()));
            return done;
        } catch (RunnerException | RuntimeException e) {
            return new Message("failed").with("cause", ForkMain.rootCause(e));
        }
    }
}
