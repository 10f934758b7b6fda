package jvmlab.lab.bench.jmh;

import static java.util.stream.Collectors.toMap;

import java.nio.file.Files;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import jvmlab.driver.api.Message;
import jvmlab.lab.InputException;

/**
 * What a build holds: its benchmarks, and the JMH that it brings.
 *
 * @param fingerprint see {@link Build#fingerprint}
 * @param notes what a reader of its results should know about it
 */
public record JmhJar(
        Build build, String fingerprint, String jmhVersion, List<Benchmark> benchmarks, List<String> notes) {
    private static final String OLDEST_JMH = "1.21";
    private static final String FIRST_WITH_COMPILER_BLACKHOLES = "1.34";

    static JmhJar from(Build build, String fingerprint, List<Message> listing) {
        String path = build.describe();
        String version = listing.stream()
                .filter(message -> message.verb().equals("jmh"))
                .map(message -> message.get("version"))
                .findFirst()
                .orElseThrow(
                        () -> new InputException(
                                path
                                        + " holds no JMH. Give the jar that `java -jar` runs, with JMH shaded into it, or a --classpath that has jmh-core."));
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
                    + " only if the build declares it (annotationProcessorPaths, or -proc:full). For any Maven build, that is"
                    + " `JDK_JAVAC_OPTIONS=-proc:full mvn package -Dmaven.compiler.fork`.");
        }
        List<String> notes = build.classPath().stream()
                .filter(Files::isRegularFile)
                .flatMap(jar -> Packaging.check(jar).stream())
                .toList();
        return new JmhJar(build, fingerprint, version, benchmarks, notes);
    }

    public String label() {
        return build.label();
    }

    /** A benchmark is listed once for each of its own modes, and must not run as often in each that is given. */
    public JmhJar with(InPlaceOfAnnotations given) {
        return new JmhJar(
                build,
                fingerprint,
                jmhVersion,
                List.copyOf(benchmarks.stream()
                        .flatMap(given::applyTo)
                        .collect(toMap(
                                one -> List.of(one.name(), one.mode()),
                                one -> one,
                                (first, _) -> first,
                                LinkedHashMap::new))
                        .values()),
                notes);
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
