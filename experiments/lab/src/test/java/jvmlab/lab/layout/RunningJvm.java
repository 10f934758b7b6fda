package jvmlab.lab.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;

/** A program that has printed {@code ready} and waits, so that its heap can be looked at. */
public final class RunningJvm implements AutoCloseable {

    private static final Pattern LINE = Pattern.compile("\\d+: +(\\d+) +(\\d+) +(\\S+)");

    private final Process process;
    private final Path folder;

    public record Line(String name, long instances, long bytes) {}

    public RunningJvm(Path folder, Jdk jdk, List<String> flags, List<String> program) throws IOException {
        this.folder = folder;
        List<String> command = Stream.of(List.of(jdk.java().toString()), flags, program)
                .flatMap(List::stream)
                .toList();
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        if (process.inputReader(UTF_8).lines().noneMatch("ready"::equals)) {
            throw new IllegalStateException(command + " ended before it was ready");
        }
    }

    public String pid() {
        return String.valueOf(process.pid());
    }

    public String jcmd(String... arguments) {
        var jcmd = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(), pid());
        jcmd.command().addAll(List.of(arguments));
        return Lab.run(jcmd.directory(folder.toFile())).out();
    }

    /** The second of two, since the first collection leaves objects that wait for a cleaner. */
    public List<Line> histogram() {
        jcmd("GC.run");
        return LINE.matcher(jcmd("GC.class_histogram"))
                .results()
                .map(line -> new Line(line.group(3), Long.parseLong(line.group(1)), Long.parseLong(line.group(2))))
                .filter(line -> !line.name().contains("jdk.internal.vm.Filler"))
                .toList();
    }

    public static long bytes(List<Line> histogram) {
        return histogram.stream().mapToLong(Line::bytes).sum();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
