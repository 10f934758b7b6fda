package jvmlab.lab.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import jvmlab.lab.NativeText;

/** Starts child JVMs in a clean environment, and sees to it that none outlives jvmlab. */
public final class ChildJvm {
    /** A JVM takes flags from these without showing them on its command line. */
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS");

    private static final Set<Process> LIVE = new HashSet<>();
    private static boolean stopping;

    private ChildJvm() {}

    /** The variables that are set here and that no child gets. */
    public static List<String> removedVariables() {
        return OPTION_VARIABLES.stream()
                .filter(name -> System.getenv(name) != null)
                .toList();
    }

    public static String classPath(List<Path> entries) {
        return entries.stream()
                .map(entry -> entry.toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    /** Runs {@code java ARGUMENTS} in {@code folder} to its end. Its output is read as UTF-8. */
    public static Exit run(Jdk jdk, List<String> arguments, Path folder, Duration timeout) {
        return run(jdk.java(), arguments, folder, timeout);
    }

    static Exit run(Path java, List<String> arguments, Path folder, Duration timeout) {
        return run(builder(java, arguments, folder), timeout);
    }

    static Exit run(ProcessBuilder program, Duration timeout) {
        try (Scratch output = Scratch.create()) {
            Path out = output.path().resolve("out");
            Path err = output.path().resolve("err");
            Process process = start(program.redirectOutput(out.toFile()).redirectError(err.toFile()));
            boolean ended;
            try {
                process.getOutputStream().close();
                ended = process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS);
            } finally {
                stop(process);
            }
            output.requireRoom();
            return new Exit(process.exitValue(), text(out), text(err), !ended);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    /** What one of the system's own quick commands prints. Empty if it is missing or fails. */
    static Optional<String> ask(String... command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String answer = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            return process.waitFor() == 0 ? Optional.of(answer) : Optional.empty();
        } catch (IOException missing) {
            return Optional.empty();
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    /** For a wait for a child that was interrupted. */
    static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("interrupted");
    }

    /** Unlike {@code Files.readString}, this accepts bytes that are not UTF-8. */
    static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    static ProcessBuilder builder(Path java, List<String> arguments, Path folder) {
        List<String> command = new ArrayList<>(List.of(java.toAbsolutePath().toString()));
        command.addAll(arguments);
        command.forEach(word -> NativeText.require("The argument", word));
        var builder = new ProcessBuilder(command).directory(folder.toFile());
        OPTION_VARIABLES.forEach(builder.environment()::remove);
        return builder;
    }

    static synchronized Process start(ProcessBuilder builder) throws IOException {
        requireRunning();
        Process process = builder.start();
        LIVE.add(process);
        return process;
    }

    /** Ends the process and all that it started. */
    static void stop(Process process) {
        kill(process);
        synchronized (ChildJvm.class) {
            LIVE.remove(process);
            // A child that Ctrl-C ended has not failed, and must not be recorded as if it had.
            requireRunning();
        }
    }

    /** Whether jvmlab is on its way out, as after Ctrl-C. */
    public static synchronized boolean stopping() {
        return stopping;
    }

    private static void requireRunning() {
        if (stopping) {
            throw new CancellationException("jvmlab is stopping");
        }
    }

    /** Every child needs a {@link Scratch}, so the shutdown hook of {@link ScratchRoot} is there to call this. */
    static synchronized void stopAll() {
        stopping = true;
        LIVE.forEach(ChildJvm::kill);
    }

    private static void kill(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            try {
                // onExit() would complete in the common pool, whose workers may all be waiting for this class's lock.
                process.destroyForcibly().waitFor();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
