package jvmlab.lab.targets;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jvmlab.lab.Json;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Flags;
import tools.jackson.databind.JsonNode;

/** One whole {@code jvmlab bench} command, timed from outside. */
record BenchRun(List<JsonNode> cells, double seconds) {
    static BenchRun of(Path folder, List<String> arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("bench", "--format", "json"));
        words.addAll(arguments);
        long start = System.nanoTime();
        Process process = Lab.command(folder, words.toArray(String[]::new))
                .redirectError(Redirect.INHERIT)
                .start();
        JsonNode output = Json.MAPPER.readTree(process.getInputStream());
        if (process.waitFor() != 0) {
            throw new IllegalStateException("bench ended with " + process.exitValue());
        }
        return new BenchRun(output.get("cells").valueStream().toList(), (System.nanoTime() - start) / 1e9);
    }

    /** The fixture benchmarks, each against itself. */
    static BenchRun ofTwins(Path folder, String arguments) throws IOException, InterruptedException {
        return ofFixtures(folder, "--variant a= --variant b= " + arguments);
    }

    static BenchRun ofFixtures(Path folder, String arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(Flags.split(arguments));
        words.addAll(List.of("--jar", UserJar.current().toString()));
        return of(folder, words);
    }

    /** The option that has each benchmark of the fixture Noisy run so many times. */
    static String repeats(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(String::valueOf).collect(joining(",", "-p repeat=", ""));
    }

    List<JsonNode> ratios() {
        return cells.stream()
                .map(cell -> cell.get("ratio"))
                .filter(ratio -> !ratio.isNull())
                .toList();
    }

    long count(String verdict) {
        return ratios().stream()
                .filter(ratio -> ratio.get("verdict").asString().equals(verdict))
                .count();
    }
}
