package jvmlab.lab;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the fixture benchmarks into a JMH jar, as a user's project would. */
public final class UserJar {
    private static final Path TARGET = Path.of(System.getProperty("jvmlab.jar")).getParent();
    private static Path current;

    private UserJar() {}

    /** With the newest JMH, built once. */
    public static synchronized Path current() {
        if (current == null) {
            current = build("current", "newest", source -> source);
        }
        return current;
    }

    /** {@code jmh} is oldest or newest, and {@code edit} changes each source file. */
    public static Path build(String name, String jmh, UnaryOperator<String> edit) {
        return build(
                name,
                list(TARGET.resolveSibling("src/test/java/jvmlab/lab/fixture")),
                TARGET.resolve("jmh/" + jmh),
                TARGET.resolve("jmh/common"),
                edit);
    }

    /** The benchmarks of real libraries, from the module of workloads. */
    public static Path ofLibraries(UnaryOperator<String> edit) {
        Path workloads = TARGET.getParent().resolveSibling("workloads");
        return build(
                "libraries",
                List.of(workloads.resolve("src/main/java/jvmlab/workloads/real/LibraryBenchmarks.java")),
                TARGET.resolve("jmh/newest"),
                workloads.resolve("target/lib"),
                edit);
    }

    private static Path build(String name, List<Path> sources, Path jmh, Path others, UnaryOperator<String> edit) {
        try {
            Path folder = Files.createTempDirectory(TARGET, "user-jar-");
            Path classes = Files.createDirectory(folder.resolve("classes"));
            List<Path> libraries =
                    Stream.concat(list(jmh).stream(), list(others).stream()).toList();
            List<String> javac = new ArrayList<>(List.of(
                    "--release",
                    "8",
                    "-nowarn",
                    "-Xlint:-options",
                    "-processor",
                    "org.openjdk.jmh.generators.BenchmarkProcessor",
                    "-d",
                    classes.toString(),
                    "-cp",
                    libraries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
            for (Path source : sources) {
                javac.add(Files.writeString(folder.resolve(source.getFileName()), edit.apply(Files.readString(source)))
                        .toString());
            }
            tool("javac", javac);
            Path manifest = Files.writeString(
                    folder.resolve("manifest"),
                    libraries.stream()
                            .map(library -> library.toUri().toString())
                            .collect(Collectors.joining(
                                    "\n  ", "Class-Path: ", "\nMain-Class: org.openjdk.jmh.Main\n")));
            Path jar = folder.resolve(name + ".jar");
            tool("jar", List.of("cfm", jar.toString(), manifest.toString(), "-C", classes.toString(), "."));
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In a process of its own: in this one, the newest JMH would hide the one asked for. */
    private static void tool(String name, List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", name).toString(), "-J-XX:TieredStopAtLevel=1"));
        command.addAll(arguments);
        Lab.Result result = Lab.run(new ProcessBuilder(command).directory(TARGET.toFile()));
        if (result.exit() != 0) {
            throw new IllegalStateException(name + " failed: " + result.err());
        }
    }
}
