package jvmlab.lab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Flags;
import tools.jackson.databind.JsonNode;

/** What the integration tests of {@code bench} share. */
public final class BenchRuns {
    private BenchRuns() {}

    /** The shortest run of the fixture benchmarks that gives a table. */
    public static ProcessBuilder shortest(Path folder, String arguments) {
        return shortest(folder, UserJar.current(), arguments);
    }

    public static ProcessBuilder shortest(Path folder, Path jar, String arguments) {
        return scouting(folder, jar, "200ms", arguments);
    }

    /** The same, with a first fork that runs for {@code scout}. */
    static ProcessBuilder scouting(Path folder, Path jar, String scout, String arguments) {
        List<String> words = new ArrayList<>(
                List.of("bench", "--jar", jar.toString(), "--forks", "3", "--scout", scout, "--format", "json"));
        words.addAll(Flags.split(arguments));
        return Lab.command(folder, words.toArray(String[]::new));
    }

    /** The --jdk options for every JDK under test. */
    public static String everyJdk() {
        return String.join(
                " ", Lab.jdks().stream().map(jdk -> "--jdk " + jdk.feature()).toList());
    }

    public static List<JsonNode> cells(Lab.Result result, String method) {
        return result.json()
                .get("cells")
                .valueStream()
                .filter(cell -> cell.get("benchmark").asString().endsWith(method))
                .toList();
    }

    /** The text of each benchmark record, by its name. */
    public static Map<String, String> records(Path run) throws IOException {
        Map<String, String> records = new TreeMap<>();
        if (Files.exists(run.resolve("records/bench"))) {
            try (Stream<Path> files = Files.list(run.resolve("records/bench"))) {
                for (Path file :
                        files.filter(file -> file.toString().endsWith(".json")).toList()) {
                    records.put(file.getFileName().toString(), Files.readString(file));
                }
            }
        }
        return records;
    }

    public static void await(Callable<Boolean> event) throws Exception {
        for (int tries = 0; !event.call(); tries++) {
            if (tries > 6000) {
                throw new AssertionError("It did not happen within five minutes");
            }
            Thread.sleep(50);
        }
    }
}
