package jvmlab.lab.targets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Flags;
import tools.jackson.databind.JsonNode;

/**
 * Follows the advice of {@code jvmlab gclog} on real programs, and compares the reruns with the original.
 *
 * <p>Arguments: {@code [blind|tuning] [FOLDER] [ROUNDS]}. Pause times are compared, so the machine must be idle. The
 * logs stay in the folder: a stopped pass resumes, and changed advice reruns only what changed.
 */
public final class GcLogAdvice {
    private static final String ROW = "%-48s %-22s %10s %10s %6s %9s  %-9s %s%n";

    private GcLogAdvice() {}

    public static void main(String[] args) throws IOException {
        PlantedRuns runs = PlantedRuns.of(args);
        int rounds = args.length > 2 ? Integer.parseInt(args[2]) : 3;
        if (rounds < 1) {
            throw new IllegalArgumentException("ROUNDS must be 1 or more");
        }
        List<AdviceTrial> trials = new ArrayList<>();
        System.out.printf(ROW, "Case", "promise", "before", "after", "pauses", "full", "outcome", "flags");
        for (PlantedCase planted : runs.cases()) {
            JsonNode advice = runs.log(planted)
                    .map(log -> PlantedRuns.analysis(log).at("/health/advice"))
                    .filter(JsonNode::isObject)
                    .orElse(null);
            if (advice != null) {
                String flags = advice.required("flags").asString();
                var trial =
                        follow(runs, planted, flags, advice.required("promise").asString(), rounds);
                print(planted, flags, trial);
                trials.add(trial);
            }
        }
        long improved = trials.stream().filter(AdviceTrial::improved).count();
        System.out.printf(
                Locale.ROOT,
                "%nAdvice for %d of %d cases. Improved: %d (%.0f%%). Harmed: %d.%n",
                trials.size(),
                runs.cases().size(),
                improved,
                100.0 * improved / Math.max(1, trials.size()),
                trials.stream().filter(AdviceTrial::harmed).count());
    }

    /** The two sides take turns, so that a change in the machine's speed falls on both. */
    private static AdviceTrial follow(PlantedRuns runs, PlantedCase planted, String flags, String promise, int rounds)
            throws IOException {
        List<JsonNode> before = new ArrayList<>();
        List<JsonNode> after = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            Optional<JsonNode> original = rerun(runs, planted, "", round);
            before.add(original.orElseThrow(() -> new IllegalStateException(planted.name() + " died without advice")));
            Optional<JsonNode> advised = rerun(runs, planted, flags, round);
            if (advised.isEmpty()) {
                return new AdviceTrial(promise, before, List.of());
            }
            after.add(advised.get());
        }
        return new AdviceTrial(promise, before, after);
    }

    /** The analysis of one run, or nothing if the JVM died; a file beside the log then says how. */
    private static Optional<JsonNode> rerun(PlantedRuns runs, PlantedCase planted, String flags, int round)
            throws IOException {
        Path folder = Files.createDirectories(runs.folder().resolve("reruns"));
        String setting =
                flags.isEmpty() ? "original" : flags.replace("-XX:", "").replaceAll("[^\\w.=+-]+", "_");
        String name = planted.name() + "_" + setting + "_" + round;
        Path log = folder.resolve(name + ".log");
        Path death = folder.resolve(name + ".died");
        if (!Files.exists(log)) {
            Path unfinished = folder.resolve(name + ".part");
            Exit exit = runs.run(planted, Flags.split(flags), unfinished);
            Files.deleteIfExists(death);
            // Without advice, a leak is meant to die.
            if (!exit.ok() && !(flags.isEmpty() && planted.cause().equals("leak"))) {
                Files.writeString(death, exit.cause());
            }
            Files.move(unfinished, log, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.exists(death) ? Optional.empty() : Optional.of(PlantedRuns.analysis(log));
    }

    private static void print(PlantedCase planted, String flags, AdviceTrial trial) {
        String before = number(AdviceTrial.median(trial.before(), trial.promise()));
        if (trial.died()) {
            System.out.printf(ROW, planted.name(), trial.promise(), before, "died", "", "", "HARM", flags);
            return;
        }
        System.out.printf(
                ROW,
                planted.name(),
                trial.promise(),
                before,
                number(AdviceTrial.median(trial.after(), trial.promise())),
                String.format(Locale.ROOT, "%.2f", trial.pauseRatio()),
                number(AdviceTrial.median(trial.before(), AdviceTrial.FULL)) + " > "
                        + number(AdviceTrial.median(trial.after(), AdviceTrial.FULL)),
                trial.harmed() ? "HARM" : trial.improved() ? "improved" : "no gain",
                flags);
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value == Math.rint(value) ? "%.0f" : "%.1f", value);
    }
}
