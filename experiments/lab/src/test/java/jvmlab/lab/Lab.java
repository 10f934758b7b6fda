package jvmlab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import tools.jackson.databind.JsonNode;

/** What tests share: the packaged command as a user runs it, the JDKs under test, and the public corpus. */
public final class Lab {
    public record Result(int exit, String out, String err) {
        public Result assertExit(int expected) {
            assertThat(exit).as("exit code; stderr:%n%s%nstdout:%n%s", err, out).isEqualTo(expected);
            return this;
        }

        public JsonNode json() {
            return Json.MAPPER.readTree(out);
        }
    }

    private Lab() {}

    /** One build of each version, oldest first. For {@code @MethodSource("jvmlab.lab.Lab#jdks")}. */
    public static List<Jdk> jdks() {
        return Jdks.select(List.of(System.getProperty("jvmlab.jdks", "all").split(",", -1)));
    }

    /** A folder of public sample files. The test is skipped where there is none. */
    public static Path corpus(String name) {
        String root = System.getProperty("jvmlab.corpus", "");
        assumeFalse(root.isBlank(), "needs -Djvmlab.corpus=FOLDER");
        return Path.of(root, name);
    }

    /** Runs jvmlab.jar in {@code folder}. */
    public static Result run(Path folder, String... arguments) {
        return run(command(folder, arguments));
    }

    /** For a test that sets the environment or the input, or stops the process itself. */
    public static ProcessBuilder command(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // The machine's lock is in this folder: tests neither wait for a real run nor hold one up.
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                System.getProperty("jvmlab.jar")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    public static Result run(ProcessBuilder command) {
        return run(command, Duration.ofMinutes(20));
    }

    public static Result run(ProcessBuilder command, Duration patience) {
        try {
            Path out = Files.createTempFile(command.directory().toPath(), "stdout", ".txt");
            Path err = Files.createTempFile(command.directory().toPath(), "stderr", ".txt");
            Process process = command.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            if (!process.waitFor(patience)) {
                process.destroy();
                throw new AssertionError("Did not end: " + command.command());
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
