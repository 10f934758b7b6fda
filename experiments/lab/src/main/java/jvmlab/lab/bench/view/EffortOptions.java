package jvmlab.lab.bench.view;

import java.time.Duration;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.plan.Effort;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.command.DurationConverter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How long benchmarks are measured. */
public final class EffortOptions {
    @Option(
            names = "--budget",
            paramLabel = "TIME",
            converter = DurationConverter.class,
            description =
                    "Stop adding forks after this long, such as 2m. Default: 5 s a built-in cell, 20 s a cell of your own.")
    private @Nullable Duration budget;

    @Option(
            names = {"-f", "--forks"},
            paramLabel = "N",
            description =
                    "Give every cell N forks, instead of stopping when it is decided. With 1 or 2 it is a smoke run, without verdicts.")
    private @Nullable Integer forks;

    @Option(
            names = "--scout",
            paramLabel = "TIME",
            converter = DurationConverter.class,
            description = "How long the first fork of a cell watches for a late change. Default for your own jar: 5s.")
    private @Nullable Duration scout;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = DurationConverter.class,
            description =
                    "Fail a cell when one iteration, with its set-up, takes longer. Default: 60s beyond its @Timeout.")
    private @Nullable Duration timeout;

    @Option(
            names = "--iteration",
            paramLabel = "TIME",
            converter = DurationConverter.class,
            description = "Make every iteration this long, for a benchmark whose cost depends on that.")
    private @Nullable Duration iteration;

    @Option(
            names = "--one-at-a-time",
            description = "Never keep two forks alive together, as when they would write to the same file.")
    private boolean oneAtATime;

    @Mixin
    private ToleranceOption tolerance;

    public Effort effort(@Nullable Gate gate) {
        if (forks != null && forks < 1) {
            throw new InputException(
                    "--forks " + forks + " is too few: jvmlab measures only in forks. Use -f 1 for a smoke run.");
        }
        if (forks != null && budget != null) {
            throw new InputException(
                    "--forks fixes the length of the run, so it cannot have a --budget. Give one of them.");
        }
        return new Effort(forks, budget, scout, timeout, iteration, oneAtATime, tolerance.ratio(), gate);
    }
}
