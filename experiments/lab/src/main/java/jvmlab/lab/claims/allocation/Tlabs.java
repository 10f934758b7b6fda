package jvmlab.lab.claims.allocation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import jvmlab.lab.claims.Run;
import jvmlab.lab.claims.Trial;

/**
 * What a JVM logged about its thread-local allocation buffers while one thread allocated.
 *
 * @param desiredKb the size that it wanted for each buffer, in the order of the log
 */
record Tlabs(List<Long> desiredKb, long edenBytes) {
    private static final Pattern BUFFER = Pattern.compile("TLAB: \\w+ thread: .*?desired_size: (\\d+)KB");

    static Tlabs of(Trial trial, String... flags) {
        List<String> all = new ArrayList<>(List.of(flags));
        // JDK 8 reports on its buffers only at a collection.
        all.addAll(
                trial.jdk().feature() == 8
                        ? List.of("-XX:+PrintTLAB", "-XX:-DisableExplicitGC")
                        : List.of("-Xlog:gc+tlab=trace"));
        Run run = trial.run(all, "claims.allocation.SmallObjects");
        return new Tlabs(
                BUFFER.matcher(run.exit().out())
                        .results()
                        .map(line -> Long.valueOf(line.group(1)))
                        .toList(),
                run.number("eden"));
    }
}
