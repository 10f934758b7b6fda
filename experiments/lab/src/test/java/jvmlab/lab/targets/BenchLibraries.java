package jvmlab.lab.targets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import jvmlab.lab.UserJar;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.results.RunFolder;
import org.apache.commons.math3.stat.StatUtils;
import tools.jackson.databind.JsonNode;

/**
 * Holds the default scores of 20 benchmarks of real libraries against JMH's after a minute of warm-up. The argument is a
 * folder, where the results stay; JMH's are used again.
 *
 * <p>A shared machine changes its speed by more than the error that is looked for. So beside the scores it compares the
 * best tenth of each tool's short iterations, which is the cost of the compiled code while no neighbour disturbs it.
 */
public final class BenchLibraries {
    private static final String LONG_RUN = " -f 1 -wi 6 -w 10s -i 200 -r 15ms";
    private static final double BEST_TENTH = 10;

    private BenchLibraries() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createDirectories(Path.of(arguments[0]).toAbsolutePath());
        Path jar = UserJar.ofLibraries(source -> source);
        Path out = Files.createTempDirectory(folder, "run");
        BenchRun run = BenchRun.of(folder, List.of("--jar", jar.toString(), "--out", out.toString()));
        List<ComparisonRecord> records =
                StoredRun.read(List.of(new RunFolder(out))).comparisons();

        List<Double> scores = new ArrayList<>();
        List<Double> best = new ArrayList<>();
        for (int i = 0; i < records.size(); i++) {
            CellRecord cell = records.get(i).sides().get(0);
            String name = cell.id().benchmark();
            JsonNode jmh = PlainJmh.run(jar, folder.resolve(name + ".json"), name + "$" + LONG_RUN)
                    .getFirst();
            double score = run.cells().get(i).get("score").asDouble() / PlainJmh.score(jmh);
            double undisturbed = bestTenth(cell.forks().stream()
                            .flatMap(fork -> fork.steady().stream())
                            .mapToDouble(Fork.Iteration::score))
                    / bestTenth(jmh.at("/primaryMetric/rawData/0").valueStream().mapToDouble(JsonNode::asDouble));
            boolean marked = !run.cells().get(i).get("settled").asBoolean();
            scores.add(marked ? 1 : score);
            best.add(marked ? 1 : undisturbed);
            System.out.printf(
                    "%s: %d forks%s; score %.3f of JMH's, best tenth %.3f%n",
                    Labels.shortName(name), cell.forks().size(), marked ? ", marked" : "", score, undisturbed);
        }
        System.out.printf(
                "jvmlab took %.0f s. Scores: %s. Best tenths: %s.%n", run.seconds(), summary(scores), summary(best));
    }

    private static double bestTenth(DoubleStream costs) {
        return StatUtils.percentile(costs.toArray(), BEST_TENTH);
    }

    private static String summary(List<Double> ratios) {
        return (ratios.size() - beyond(ratios, 1.05)) + " of " + ratios.size() + " within 5% or marked, "
                + beyond(ratios, 1.15) + " off by 15% unmarked";
    }

    private static long beyond(List<Double> ratios, double bound) {
        return ratios.stream()
                .filter(ratio -> Math.max(ratio, 1 / ratio) > bound)
                .count();
    }
}
