package jvmlab.lab.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hardware and OS of a measurement. It names neither the host nor the user. */
public record Machine(@Nullable String cpu, int cores, String arch, String os) {
    public static Machine current() {
        return new Machine(
                cpuModel().orElse(System.getenv("PROCESSOR_IDENTIFIER")),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.arch"),
                System.getProperty("os.name") + " "
                        + System.getProperty("os.version").replaceFirst("-.*", ""));
    }

    private static Optional<String> cpuModel() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst();
        } catch (IOException notLinux) {
            return Optional.empty();
        }
    }

    public String describe() {
        return (cpu == null ? "" : cpu + ", ") + cores + " cores, " + arch + ", " + os;
    }
}
