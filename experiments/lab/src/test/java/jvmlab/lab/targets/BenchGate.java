package jvmlab.lab.targets;

import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.GatedRounds;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.results.RunFolder;

/**
 * How often the gate is wrong about 20 benchmarks of real libraries, with default settings and {@code --fail-above 5%}.
 *
 * <pre>
 * FOLDER identical         one run of two equal builds
 * FOLDER slower            one run in which each benchmark is exactly 20% slower
 * FOLDER slower loaded     the same beside a load, on 20 cells of the fixture Noisy, whose forks are shorter
 * FOLDER resample          runs drawn from the rounds that those have left in FOLDER
 * </pre>
 *
 * The slower build counts five operations for a call where the other counts six, so the true ratio is known.
 */
public final class BenchGate {
    private static final double SLOWER = 1.2;
    private static final int DRAWS = 2000;

    /** The rounds that the default budget buys for each of these comparisons. */
    private static final int BUDGET = 4;

    /** Those that a run grants a comparison while its gate cannot tell. */
    private static final int MOST_ROUNDS = 30;

    private BenchGate() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createDirectories(Path.of(arguments[0]).toAbsolutePath());
        boolean loaded = List.of(arguments).contains("loaded");
        if (arguments[1].equals("resample")) {
            resample(folder, "idle");
            resample(folder, "loaded");
            return;
        }
        Path old = jar(6, loaded);
        Path current = jar(arguments[1].equals("slower") ? 5 : 6, loaded);
        if (loaded) {
            OnOffLoad.start();
        }
        Path out = Files.createTempDirectory(folder, (loaded ? "loaded-" : "idle-") + arguments[1]);
        long start = System.nanoTime();
        ProcessBuilder bench = Lab.command(
                folder,
                "bench",
                "--jar",
                old.toString(),
                "--jar",
                current.toString(),
                "--fail-above",
                "5%",
                "--format",
                "json",
                "--out",
                out.toString());
        bench.command().addAll(Flags.split(loaded ? "Noisy " + BenchRun.repeats(5) : ""));
        Lab.Result run = Lab.run(bench, Duration.ofHours(1));
        System.out.printf(
                "Exit %d after %.0f s. Outcomes of the benchmarks: %s%n",
                run.exit(),
                (System.nanoTime() - start) / 1e9,
                run.json()
                        .get("cells")
                        .valueStream()
                        .filter(cell -> cell.hasNonNull("ratio"))
                        .collect(groupingBy(
                                cell -> cell.at("/ratio/gate").asString(), TreeMap::new, Collectors.counting())));
    }

    /** The selector of this jsoup leaks, so its cost never settles, and the gate rightly cannot tell. Another call stands in. */
    private static Path jar(int operations, boolean fixtures) {
        UnaryOperator<String> edit = source -> source.replace("page.select(\"tr.r1 > td a[href]\")", "page.text()")
                .replace(
                        "\n@State(Scope.Thread)",
                        "\n@State(Scope.Thread) @org.openjdk.jmh.annotations.OperationsPerInvocation(" + operations
                                + ")");
        return fixtures ? UserJar.build("noisy", "newest", edit) : UserJar.ofLibraries(edit);
    }

    /** Each draw takes a benchmark's rounds with replacement, and gives each a random sign, as equal sides have. */
    private static void resample(Path folder, String machine) throws IOException {
        Map<String, List<Double>> noise = noise(folder, machine);
        var gate = new Gate(1.05, null, 20);
        var random = new Random(1);
        BiPredicate<List<Double>, Double> passes = (logs, ratio) -> Set.of(Gate.Outcome.PASS, Gate.Outcome.OPEN)
                .contains(GatedRounds.outcome(
                        gate,
                        random.ints(MOST_ROUNDS, 0, logs.size())
                                .mapToDouble(i -> ratio * Math.exp(logs.get(i) * (random.nextBoolean() ? 1 : -1)))
                                .toArray(),
                        BUDGET));
        long identical = IntStream.range(0, DRAWS)
                .filter(_ -> noise.values().stream().allMatch(logs -> passes.test(logs, 1.0)))
                .count();
        long worst = noise.values().stream()
                .mapToLong(logs -> IntStream.range(0, DRAWS)
                        .filter(_ -> passes.test(logs, SLOWER))
                        .count())
                .max()
                .orElseThrow();
        System.out.printf(
                "%s, from %d rounds: equal builds pass %d of %d; 20%% slower on the worst benchmark passes %d%n",
                machine, noise.values().stream().mapToInt(List::size).sum(), identical, DRAWS, worst);
    }

    /** The logarithm of each round's ratio over the true one, by benchmark. */
    private static Map<String, List<Double>> noise(Path folder, String machine) throws IOException {
        Map<String, List<Double>> noise = new TreeMap<>();
        try (DirectoryStream<Path> runs = Files.newDirectoryStream(folder, machine + "-*")) {
            for (Path run : runs) {
                double truth = run.getFileName().toString().contains("slower") ? SLOWER : 1;
                for (ComparisonRecord record :
                        StoredRun.read(List.of(new RunFolder(run))).comparisons()) {
                    GatedRounds.of(record)
                            .forEach(ratio -> noise.computeIfAbsent(
                                            record.sides().getFirst().id().benchmark(), _ -> new ArrayList<>())
                                    .add(Math.log(ratio / truth)));
                }
            }
        }
        return noise;
    }
}
