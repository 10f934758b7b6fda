package jvmlab.lab.targets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.jvm.Scratch;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.layout.RunningJvm;
import tools.jackson.databind.JsonNode;

/**
 * Holds what {@code jvmlab layout} and jol-cli make of one dump against the live bytes of a rerun in each mode. Arguments:
 * jol-cli's full jar, the JDK, and the words after {@code java} that start a program which prints {@code ready}.
 */
public final class HeapAccuracy {
    /** The dump's collector, on which it depends whether the CDS archive's objects are in the heap, with few fillers. */
    private static final List<String> RERUN = List.of("-XX:+UseG1GC", "-XX:MarkSweepDeadRatio=0");

    private HeapAccuracy() {}

    public static void main(String[] arguments) throws IOException {
        Jdk jdk = Jdks.select(List.of(arguments[1])).getFirst();
        List<String> program = List.of(arguments).subList(2, arguments.length);
        try (Scratch scratch = Scratch.create()) {
            Path folder = scratch.path();
            String dump = folder.resolve("heap.hprof").toString();
            try (var jvm = new RunningJvm(folder, jdk, List.of("-XX:+UseG1GC"), program)) {
                jvm.jcmd("GC.run");
                jvm.jcmd("GC.heap_dump", dump);
            }
            JsonNode ours = Lab.run(folder, "layout", dump, "--jdk", jdk.home().toString(), "--format", "json")
                    .json();
            String jol = Lab.run(jolCli(arguments[0], dump).directory(folder.toFile()))
                    .out();
            for (JsonNode heap : ours.get("heaps")) {
                if (heap.hasNonNull("bytes")) {
                    Mode mode = Mode.named(heap.get("mode").asString());
                    double real = rerun(folder, jdk, mode, program);
                    System.out.printf(
                            "%s, %s: %.1f MB; jvmlab %+.2f%%, jol-cli %s%s%n",
                            jdk,
                            mode.label(),
                            real / (1 << 20),
                            100 * (heap.get("bytes").asLong() / real - 1),
                            estimate(jol, jdk, mode)
                                    .map(bytes -> "%+.2f%%".formatted(100 * (bytes / real - 1)))
                                    .orElse("has no such model"),
                            mode == Mode.DEFAULT
                                    ? "; another rerun %+.2f%%"
                                            .formatted(100 * (rerun(folder, jdk, mode, program) / real - 1))
                                    : "");
                }
            }
        }
    }

    static ProcessBuilder jolCli(String jar, String dump) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                Path.of(jar).toAbsolutePath().toString(),
                "heapdump-estimates",
                dump);
    }

    private static long rerun(Path folder, Jdk jdk, Mode mode, List<String> program) throws IOException {
        try (var jvm = new RunningJvm(folder, jdk, Flags.merge(RERUN, mode.flags()), program)) {
            return RunningJvm.bytes(jvm.histogram());
        }
    }

    private static Optional<Long> estimate(String jol, Jdk jdk, Mode mode) {
        String version = jdk.feature() < 15 ? "JDK 8, 64-bit model, " : "JDK 15, 64-bit model, ";
        String model = switch (mode) {
            case DEFAULT -> version + "compressed references, compressed classes, 8";
            case ALIGN_16 -> version + "compressed references, compressed classes, 16";
            case NO_COMPRESSED_OOPS ->
                version + "NO compressed references, " + (jdk.feature() < 15 ? "NO " : "") + "compressed classes, 8";
            case COMPACT_HEADERS -> "(current experiment), compressed references, compressed classes, 8";
            default -> mode.label();
        };
        return Pattern.compile(Pattern.quote(model) + "(?s).*?Total object size: (\\d+)")
                .matcher(jol)
                .results()
                .findFirst()
                .map(found -> Long.valueOf(found.group(1)));
    }
}
