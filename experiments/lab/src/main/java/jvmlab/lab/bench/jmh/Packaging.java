package jvmlab.lab.bench.jmh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.InputException;
import jvmlab.lab.Words;

/** Faults in how a jar was put together, which JMH passes over in silence. */
final class Packaging {
    private static final List<String> JMH_LISTS = List.of("META-INF/BenchmarkList", "META-INF/CompilerHints");
    private static final Pattern VERSIONED_CLASS =
            Pattern.compile("META-INF/versions/\\d+/(?!module-info)(.+)\\.class");

    private Packaging() {}

    /** Returns what the user should know, and throws {@link InputException} where benchmarks would be lost. */
    static List<String> check(Path path) {
        try (var jar = new JarFile(path.toFile(), false)) {
            for (String list : JMH_LISTS) {
                long versions = jar.stream()
                        .filter(entry -> entry.getName().equals(list))
                        .mapToLong(JarEntry::getCrc)
                        .distinct()
                        .count();
                if (versions > 1) {
                    throw new InputException(path + " holds " + versions + " different files named " + list
                            + ". Java reads only one, so the benchmarks of the others would be lost. Have the build"
                            + " join them: AppendingTransformer in Maven's shade plugin, or append() in Gradle's"
                            + " shadow plugin.");
                }
            }
            List<String> unused = jar.isMultiRelease()
                    ? List.of()
                    : jar.stream()
                            .map(entry -> VERSIONED_CLASS.matcher(entry.getName()))
                            .filter(Matcher::matches)
                            .map(name -> name.group(1).replace('/', '.'))
                            .distinct()
                            .toList();
            return unused.isEmpty()
                    ? List.of()
                    : List.of(path.getFileName() + " has classes for newer JDKs (" + Words.few(unused, 1)
                            + "), but its manifest lacks `Multi-Release: true`. So their Java 8 versions are measured,"
                            + " unlike in a program that uses the library's own jar. Add that line to the manifest.");
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }
}
