package jvmlab.lab.targets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Pairing;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.jvm.Scratch;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;

/** Whether a score by turns is what the benchmark costs alone, where the forks could get in each other's way. */
public final class BenchDistortion {
    private static final List<String> CASES = List.of(
            "Neighbours.chase -p kilobytes=16",
            "Neighbours.chase -p kilobytes=512",
            "Neighbours.chase -p kilobytes=8192",
            "Neighbours.chase -p kilobytes=131072",
            "Neighbours.besideASpinner");
    private static final List<String> COLLECTORS = List.of("G1", "Z", "Shenandoah");

    private BenchDistortion() {}

    public static void main(String[] arguments) throws Exception {
        for (String benchmark : CASES) {
            compare(benchmark, "");
        }
        for (String collector : COLLECTORS) {
            compare("Neighbours.churn", "-XX:+Use" + collector + "GC");
        }
    }

    private static void compare(String benchmark, String flags) throws Exception {
        try (Scratch folder = Scratch.create()) {
            String run =
                    "%s --variant a=%s --variant b=%s --forks 4 --scout 1s --out ".formatted(benchmark, flags, flags);
            ComparisonRecord turns = measure(folder.path(), run, "turns");
            ComparisonRecord alone = measure(folder.path(), "--one-at-a-time " + run, "alone");
            Interval ratio = costs(turns).over(costs(alone), StoppingRule.ALPHA);
            Pairing pairing = requireNonNull(turns.pairing());
            System.out.printf(
                    "%s %s: %s, %.2f of the cost alone (%.2f to %.2f)%n",
                    benchmark,
                    flags,
                    pairing.apart() == null ? "turns of " + pairing.turnMillis() + " ms" : "one after the other",
                    ratio.estimate(),
                    ratio.low(),
                    ratio.high());
        }
    }

    private static ComparisonRecord measure(Path folder, String arguments, String out) throws Exception {
        BenchRun.ofFixtures(folder, arguments + out);
        return StoredRun.read(List.of(new RunFolder(folder.resolve(out))))
                .comparisons()
                .get(0);
    }

    private static Sample costs(ComparisonRecord comparison) {
        return Sample.of(comparison.sides().stream()
                .flatMapToDouble(side -> Arrays.stream(side.costs()))
                .toArray());
    }
}
