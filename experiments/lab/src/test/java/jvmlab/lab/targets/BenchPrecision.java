package jvmlab.lab.targets;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Scratch;
import tools.jackson.databind.JsonNode;

/**
 * The error of a ratio of identical sides, from jvmlab and from plain JMH in the same wall time. With the argument
 * {@code loaded}, every core is kept busy on and off, for one to four seconds at a time.
 */
public final class BenchPrecision {
    private static final int REPEATS = 4;
    private static final int JMH_FORKS = 3;
    private static final double JMH_WARM_UP = 0.2;

    /** What a fork of JMH takes beyond its iterations, on the machine of the published figures. */
    private static final double JMH_OVERHEAD = 0.36;

    private BenchPrecision() {}

    public static void main(String[] arguments) throws Exception {
        Path jar = UserJar.current();
        if (List.of(arguments).contains("loaded")) {
            OnOffLoad.start();
        }
        try (Scratch folder = Scratch.create()) {
            BenchRun run =
                    BenchRun.ofTwins(folder.path(), "Noisy --forks 5 --scout 600ms " + BenchRun.repeats(REPEATS));
            double ours = error(run.ratios().stream()
                    .mapToDouble(ratio -> ratio.get("estimate").asDouble()));

            double fork = run.seconds() / run.cells().size() / JMH_FORKS;
            long start = System.nanoTime();
            // Two repeats that follow each other are the two sides.
            List<JsonNode> jmh = PlainJmh.run(
                    jar,
                    folder.path().resolve("jmh.json"),
                    "Noisy -f %d -wi 1 -w %.0fms -i 1 -r %.0fms %s"
                            .formatted(
                                    JMH_FORKS,
                                    1e3 * JMH_WARM_UP,
                                    1e3 * (fork - JMH_WARM_UP - JMH_OVERHEAD),
                                    BenchRun.repeats(2 * REPEATS)));
            double theirs = error(IntStream.range(0, jmh.size() / 2)
                    .mapToDouble(pair -> PlainJmh.score(jmh.get(2 * pair + 1)) / PlainJmh.score(jmh.get(2 * pair))));
            System.out.printf(
                    "%d ratios. jvmlab: %.1f%% in %.0f s. JMH: %.1f%% in %.0f s, which is %.1f times the error.%n",
                    run.ratios().size(),
                    100 * ours,
                    run.seconds(),
                    100 * theirs,
                    (System.nanoTime() - start) / 1e9,
                    theirs / ours);
        }
    }

    /** The root mean square of their logarithms, since each true ratio is 1. */
    private static double error(DoubleStream ratios) {
        return Math.sqrt(ratios.map(Math::log).map(log -> log * log).average().orElseThrow());
    }
}
