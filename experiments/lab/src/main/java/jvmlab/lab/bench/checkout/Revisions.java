package jvmlab.lab.bench.checkout;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.jmh.Build;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Scratch;

/**
 * A revision and the working tree of the repository that holds the current folder.
 *
 * @param command builds either, in a shell, from its copy of the current folder
 * @param product what the command has made, given a way to find a path of the working tree in a copy
 */
public record Revisions(String base, String command, Function<UnaryOperator<Path>, List<Path>> product) {
    private static final String WORKING_TREE = "working tree";
    private static final int SHOWN_LINES = 40;

    /** The base first. Their files stay until jvmlab ends. */
    public List<Build> build(Progress progress) {
        Repository repository = Repository.around(Path.of("").toAbsolutePath());
        String commit = repository.commit(base);
        // Some builds name their jar after their folder.
        String name = Objects.toString(repository.top().getFileName(), "repository");
        Path before = Scratch.create().path().resolve(name);
        Path after = Scratch.create().path().resolve(name);
        repository.checkOut(commit, before);
        repository.copyWorkingTree(after);

        progress.note("Building " + base + " (" + commit.substring(0, 7) + ") in a temporary folder ...");
        Build old = build(base.matches("\\p{XDigit}{40,}") ? base.substring(0, 7) : base, before, repository);
        String fingerprint = old.fingerprint();
        progress.note("Building a copy of the working tree ...");
        Build current = build(WORKING_TREE, after, repository);
        if (!old.fingerprint().equals(fingerprint)) {
            throw new InputException("Building the working tree changed files that the build of " + base
                    + " uses, so both would run the new code."
                    + " Have the build put its jars in its own folder: `mvn package`, not `mvn install`.");
        }
        return List.of(old, current);
    }

    private Build build(String label, Path copy, Repository repository) {
        Path folder = repository.locate(Path.of(""), copy);
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                    label + " has no folder " + folder.getFileName() + ", in which the build would run.");
        }
        Exit exit = repository.programs().run(folder, List.of("sh", "-c", "exec 2>&1\n" + command));
        if (!exit.ok()) {
            List<String> lines = exit.out().lines().toList();
            throw new InputException("The build of " + label + " failed with exit code " + exit.code()
                    + ". The end of its output:\n"
                    + String.join("\n", lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size())));
        }
        try {
            var build = new Build(label, product.apply(path -> repository.locate(path, copy)));
            if (build.classPath().stream().noneMatch(entry -> entry.startsWith(copy))) {
                throw new InputException(
                        "nothing of --jar or --classpath lies in the repository, so both sides would run the same files.");
            }
            var _ = build.fingerprint();
            return build;
        } catch (InputException e) {
            throw new InputException(
                    "After the build of " + label + ": "
                            + String.valueOf(e.getMessage()).replace(folder + File.separator, ""),
                    e);
        }
    }

    /** The one jar at this path. Its name may hold a *, since it can differ between revisions. */
    public static List<Path> jar(Path path) {
        String name = String.valueOf(path.getFileName());
        if (!name.contains("*")) {
            return Build.jar(path);
        }
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> matches = Files.newDirectoryStream(path.resolveSibling(""), name)) {
            matches.forEach(found::add);
        } catch (IOException e) {
            throw new InputException("There is no jar at " + path + ".", e);
        }
        if (found.size() != 1) {
            throw new InputException(path + " must match one jar, and matches "
                    + found.stream().map(Path::getFileName).sorted().toList() + ".");
        }
        return found;
    }
}
