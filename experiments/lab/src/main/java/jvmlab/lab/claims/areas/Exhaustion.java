package jvmlab.lab.claims.areas;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import jvmlab.claim.NotApplicable;
import jvmlab.lab.claims.Run;
import jvmlab.lab.claims.Trial;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Flags;

/**
 * A workload that may run out of memory. The JVM is told to exit then, because Java code cannot be relied on to report
 * anything from a full heap or metaspace.
 *
 * @param error the message of its OutOfMemoryError; empty if there was none
 */
record Exhaustion(Run run, String error) {
    static final String HEAP = "Java heap space";

    private static final Pattern ERROR = Pattern.compile("Terminating due to java.lang.OutOfMemoryError: (.*)");

    static Exhaustion of(Trial trial, List<String> flags, String workload, String... arguments) {
        NotApplicable.unless(
                trial.collector() != Collector.EPSILON, "Epsilon frees nothing, so any work exhausts its heap.");
        List<String> exiting = Flags.merge(flags, List.of("-XX:+ExitOnOutOfMemoryError", "-XX:-UseGCOverheadLimit"));
        Run run = trial.attempt(exiting, "claims.areas." + workload, arguments);
        Optional<String> error = ERROR.matcher(run.exit().out() + run.exit().err())
                .results()
                .map(match -> match.group(1))
                .findFirst();
        if (error.isEmpty()) {
            trial.requireEnded(run);
        }
        return new Exhaustion(run, error.orElse(""));
    }

    String outcome() {
        return error.isEmpty() ? "ended normally" : "ended in OutOfMemoryError: " + error;
    }
}
