package jvmlab.lab.bench.view;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.checkout.Revisions;
import jvmlab.lab.bench.jmh.Build;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the benchmarks come from: jars, class paths, or two states of a git repository. */
final class BuildOptions {
    @Option(
            names = "--jar",
            paramLabel = "JAR",
            description = "A JMH jar to measure instead of the built-in one; repeatable.")
    private List<Path> jars = new ArrayList<>();

    @Option(
            names = {"--classpath", "-cp"},
            paramLabel = "PATH",
            description = "In place of --jar: class folders and jars, JMH among them; repeatable.")
    private List<String> classPaths = new ArrayList<>();

    @Option(
            names = "--base",
            paramLabel = "REV",
            description = "Compare the working tree with this git revision. Both are built in temporary folders.")
    private @Nullable String base;

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "With --base: the shell command that makes the --jar or --classpath.")
    private @Nullable String command;

    /** How many there will be. Throws {@link InputException} if the options do not fit together. */
    int count() {
        if (!jars.isEmpty() && !classPaths.isEmpty()) {
            throw new InputException("Give --jar or --classpath, not both. A jar can be an entry of a class path.");
        }
        int given = jars.size() + classPaths.size();
        if (base == null && command == null) {
            return given;
        }
        if (base == null || command == null || given != 1) {
            throw new InputException(
                    "To compare with a revision, give --base, --build, and the one --jar or --classpath that the build makes, as in:"
                            + " --base main --build 'mvn -q package' --jar target/benchmarks.jar");
        }
        return 2;
    }

    /** Runs the builds, if there are any to run. */
    List<Build> builds(Progress progress) {
        if (base != null && command != null) {
            return new Revisions(
                            base,
                            command,
                            locate -> jars.isEmpty()
                                    ? Build.entries(classPaths.getFirst(), locate)
                                    : Revisions.jar(locate.apply(jars.getFirst())))
                    .build(progress);
        }
        return Build.named(Stream.concat(
                        jars.stream().map(Build::jar),
                        classPaths.stream().map(path -> Build.entries(path, UnaryOperator.identity())))
                .toList());
    }
}
