package jvmlab.lab.bench.jmh;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import jvmlab.driver.api.Message;
import jvmlab.lab.Hash;
import jvmlab.lab.InputException;
import jvmlab.lab.jvm.ClassPath;

/**
 * A jar of JMH benchmarks, with the JMH that it brings.
 *
 * @param fingerprint of the jar and of the libraries that its manifest leads to
 * @param notes what a reader of its results should know about it
 */
public record JmhJar(
        Path path,
        String label,
        String fingerprint,
        String jmhVersion,
        List<Benchmark> benchmarks,
        List<String> notes) {
    private static final String OLDEST_JMH = "1.21";
    private static final String FIRST_WITH_COMPILER_BLACKHOLES = "1.34";

    /** Checks what can be checked without a JVM, and returns the jar's fingerprint. */
    static String fingerprint(Path path) {
        if (!Files.isRegularFile(path)) {
            throw new InputException("There is no jar at " + path + ".");
        }
        return Hash.ofFiles(ClassPath.withLibraries(path));
    }

    static JmhJar from(Path path, String label, String fingerprint, List<Message> listing) {
        String version = listing.stream()
                .filter(message -> message.verb().equals("jmh"))
                .map(message -> message.get("version"))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        path + " holds no JMH. Give the jar that `java -jar` runs, with JMH shaded into it."));
        if (older(version, OLDEST_JMH)) {
            throw new InputException(
                    path + " has JMH " + version + ". jvmlab needs " + OLDEST_JMH + " or later; rebuild the jar.");
        }
        List<Benchmark> benchmarks = listing.stream()
                .filter(message -> message.verb().equals("benchmark"))
                .map(Benchmark::from)
                .toList();
        if (benchmarks.isEmpty()) {
            throw new InputException(path + " holds no benchmarks. From JDK 23, javac runs JMH's annotation processor"
                    + " only if the build declares it (annotationProcessorPaths, or -proc:full).");
        }
        return new JmhJar(path, label, fingerprint, version, benchmarks, Packaging.check(path));
    }

    public boolean knowsCompilerBlackholes() {
        return !older(jmhVersion, FIRST_WITH_COMPILER_BLACKHOLES);
    }

    private static boolean older(String version, String than) {
        return Arrays.compare(numbers(version), numbers(than)) < 0;
    }

    private static int[] numbers(String version) {
        return Arrays.stream(version.split("\\D+", -1))
                .filter(part -> !part.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
    }
}
