package jvmlab.lab.targets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.Json;
import jvmlab.lab.jvm.Flags;
import tools.jackson.databind.JsonNode;

/** A jar's own command line, for the figures that jvmlab is held against. */
final class PlainJmh {
    private PlainJmh() {}

    /** Runs it, unless {@code result} is there from an earlier time, and returns JMH's JSON. */
    static List<JsonNode> run(Path jar, Path result, String arguments) {
        if (!Files.exists(result)) {
            List<String> command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-Djmh.ignoreLock=true",
                    "-jar",
                    jar.toString()));
            command.addAll(Flags.split(arguments));
            command.addAll(List.of("-foe", "true", "-rf", "json", "-rff", result.toString()));
            Timed.seconds(
                    new ProcessBuilder(command).directory(result.getParent().toFile()));
        }
        return Json.MAPPER.readTree(result).valueStream().toList();
    }

    static double score(JsonNode benchmark) {
        return benchmark.at("/primaryMetric/score").asDouble();
    }
}
