package jvmlab.lab.bench.measure;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import jvmlab.driver.api.Message;
import jvmlab.lab.Hash;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.Words;
import jvmlab.lab.bench.jmh.Host;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.plan.Comparison;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Outputs;
import jvmlab.lab.bench.record.Secondary;
import jvmlab.lab.jvm.Scratch;
import jvmlab.lab.results.Redaction;

/** Gives each measured cell one more fork for each of JMH's profilers. A profiler changes the cost, so these forks are not scored. */
record Profiling(Launcher launcher, List<String> profilers) {
    private static final Duration ITERATION = Duration.ofSeconds(1);
    private static final int ITERATIONS = 3;
    private static final int LEAST_WARM_UPS = 2;
    private static final Set<String> WRITE_FILES = Set.of("jfr", "async");

    /** Throws {@link InputException} if one is unknown, has a wrong option, or cannot run on this machine. */
    void check(Cell cell) {
        for (String profiler : profilers) {
            Message answer =
                    host(cell).ask(naming(profiler, new Message("profiler"), options(profiler)), Duration.ZERO);
            if (answer.verb().equals("failed")) {
                throw new InputException("JMH " + cell.jar().jmhVersion() + " cannot run the profiler `" + profiler
                        + "`: " + answer.get("cause"));
            }
        }
    }

    /** The record with the profiles that it lacked. */
    ComparisonRecord complete(Comparison comparison, ComparisonRecord record, CellLogs logs, Progress progress) {
        ComparisonRecord completed = record;
        for (int side = 0; side < record.sides().size(); side++) {
            Cell cell = comparison.sides().get(side);
            for (String profiler : profilers) {
                CellRecord measured = completed.sides().get(side);
                if (measured.runnable() && !measured.outputsOrNone().has(Redaction.text(profiler))) {
                    progress.note("Profiling " + cell.shown().describe() + " with " + name(profiler) + " ...");
                    Outputs.Profile profile = run(profiler, cell, measured, logs, side);
                    completed = completed.with(side, measured.with(outputs -> outputs.with(profile)));
                }
            }
        }
        return completed;
    }

    private Outputs.Profile run(String profiler, Cell cell, CellRecord measured, CellLogs logs, int side) {
        String kind = Words.slug(name(profiler))
                + (options(profiler).isEmpty()
                        ? ""
                        : "-" + Hash.ofValues(profiler).substring(0, 4));
        String options = options(profiler);
        if (WRITE_FILES.contains(name(profiler)) && !options.contains("dir=")) {
            options = "dir=" + logs.folder(side, kind) + (options.isEmpty() ? "" : ";" + options);
        }
        Duration iteration = Objects.requireNonNullElse(launcher.effort().iteration(), ITERATION);
        long warmMillis = measured.forks().getFirst().warmUp().stream()
                .mapToLong(Fork.Iteration::millis)
                .sum();
        long warmUps = Math.max(LEAST_WARM_UPS, 1 + Math.ceilDiv(warmMillis, iteration.toMillis()));
        try (Scratch scratch = Scratch.create()) {
            Path log = Files.createFile(scratch.path().resolve("jmh.log"));
            Message request = naming(profiler, Launcher.describing("profile", cell), options)
                    .with("log", log)
                    .with("millis", iteration.toMillis())
                    .with("warmUps", warmUps)
                    .with("iterations", ITERATIONS)
                    .with("compilerBlackholes", launcher.compilerBlackholes());
            Message answer = host(cell)
                    .ask(request, iteration.plus(launcher.patience(cell)).multipliedBy(warmUps + ITERATIONS));
            String failure = answer.verb().equals("failed") ? Redaction.output(answer.get("cause")) : null;
            String file = logs.save(side, kind, "# " + profiler + "\n" + new String(Files.readAllBytes(log), UTF_8))
                    .orElseThrow();
            return new Outputs.Profile(Redaction.text(profiler), file, failure, metrics(answer, cell, measured));
        } catch (IOException e) {
            throw Scratch.failure(e);
        }
    }

    /** Without what the scored forks have measured themselves, and without the results that are only text. */
    private static Map<String, Outputs.Metric> metrics(Message answer, Cell cell, CellRecord measured) {
        Set<String> own = Objects.requireNonNullElse(
                        measured.forks().getFirst().secondary(), Map.<String, Secondary>of())
                .keySet();
        // On JDK 8 JMH can miss a thread's bytes, and then reports a rate near 0.
        String measuredBetter =
                ".*\\bp[01]\\.\\d+|gc\\.alloc\\.rate" + (cell.jdk().feature() == 8 ? ".*" : "\\.norm");
        Map<String, Outputs.Metric> metrics = new TreeMap<>();
        answer.map("metric").forEach((label, metric) -> {
            // Before 1.37, JMH put a middle dot before the name of a profiler's figure.
            String name = label.replace("\u00b7", "");
            double score = Double.parseDouble(metric.get(0));
            if (Double.isFinite(score) && !own.contains(name) && !name.matches(measuredBetter)) {
                metrics.put(name, new Outputs.Metric(score, metric.get(1)));
            }
        });
        return metrics;
    }

    private Host host(Cell cell) {
        return launcher.hosts().of(cell.jdk(), cell.jar());
    }

    private static Message naming(String profiler, Message request, String options) {
        return request.with("profiler", name(profiler)).with("options", options);
    }

    private static String name(String profiler) {
        return profiler.replaceFirst("(?s):.*", "");
    }

    private static String options(String profiler) {
        return profiler.replaceFirst("^[^:]*:?", "");
    }
}
