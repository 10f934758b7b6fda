package jvmlab.lab.bench.jmh;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.Hash;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.jvm.ClassPath;

/**
 * Compiled benchmarks with all that they need, JMH included: one jar, or a whole class path.
 *
 * @param label its name in tables
 */
public record Build(String label, List<Path> classPath) {

    /** Each is named after its first entry. */
    public static List<Build> named(List<List<Path>> classPaths) {
        List<String> labels =
                Labels.ofFiles(classPaths.stream().map(List::getFirst).toList());
        return IntStream.range(0, labels.size())
                .mapToObj(i -> new Build(labels.get(i), classPaths.get(i)))
                .toList();
    }

    public static List<Path> jar(Path jar) {
        if (!Files.isRegularFile(jar)) {
            throw new InputException("There is no jar at " + jar + "."
                    + (Files.isDirectory(jar) ? " For a folder of classes, use --classpath." : ""));
        }
        return List.of(jar);
    }

    /** The entries of a class path. {@code locate} says where each one, as it was typed, really is. */
    public static List<Path> entries(String classPath, UnaryOperator<Path> locate) {
        List<Path> entries = Stream.of(classPath.strip().split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .flatMap(entry -> ClassPath.entries(locate.apply(Path.of(entry)).toString()).stream())
                .toList();
        if (entries.isEmpty()) {
            throw new InputException("--classpath `" + classPath + "` holds no jar and no folder.");
        }
        return entries;
    }

    /** Of its files, and of the libraries that their manifests lead to. Throws {@link InputException} if one is missing. */
    public String fingerprint() {
        return Hash.ofFiles(classPath.stream()
                .flatMap(entry -> ClassPath.withLibraries(entry).stream())
                .toList());
    }

    /** For a message. */
    String describe() {
        Path first = classPath.getFirst();
        if (classPath.size() > 1 || Files.isDirectory(first)) {
            return "The class path of " + label;
        }
        // A revision's jar is in a temporary folder, which would tell a reader nothing.
        return label.contains(String.valueOf(first.getFileName())) ? first.toString() : "The jar of " + label;
    }
}
