package jvmlab.lab.targets;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.Json;
import jvmlab.lab.Lab;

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

    List<JsonNode> ratios() {
        return cells.stream()
                .map(cell -> cell.get("ratio"))
                .filter(ratio -> !ratio.isNull())
                .toList();
    }

    long count(String verdict) {
        return ratios().stream()
                .filter(ratio -> ratio.get("verdict").asText().equals(verdict))
                .count();
    }
}
