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
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.jmh.Build;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Programs;
import jvmlab.lab.jvm.Scratch;

/**
 * A revision and the working tree of the repository that holds the current folder.
 *
 * @param command builds either, in a shell, from its copy of the current folder
 * @param product what the command has made, given that copy
 */
public record Revisions(String base, String command, Function<Path, List<Path>> product) {
    private static final String WORKING_TREE = "working tree";
    private static final int SHOWN_LINES = 40;

    /** The base first. Their files stay until jvmlab ends. */
    public List<Build> build(Progress progress) {
        Path here = Path.of("").toAbsolutePath();
        Repository repository = Repository.around(here);
        String commit = repository.commit(base);
        // Some builds name their jar after their folder.
        String name = Objects.toString(repository.top().getFileName(), "repository");
        Path before = Scratch.create().path().resolve(name);
        Path after = Scratch.create().path().resolve(name);
        repository.checkOut(commit, before);
        repository.copyWorkingTree(after);
        Path within = repository.top().relativize(here);

        progress.note("Building " + base + " (" + commit.substring(0, 7) + ") in a temporary folder ...");
        Build old = build(
                base.matches("\\p{XDigit}{40,}") ? base.substring(0, 7) : base,
                before.resolve(within),
                repository.programs());
        String fingerprint = old.fingerprint();
        progress.note("Building a copy of the working tree ...");
        Build current = build(WORKING_TREE, after.resolve(within), repository.programs());
        if (!old.fingerprint().equals(fingerprint)) {
            throw new InputException("Building the working tree changed files that the build of " + base
                    + " uses, so both would run the new code."
                    + " Have the build put its jars in its own folder: `mvn package`, not `mvn install`.");
        }
        return List.of(old, current);
    }

    private Build build(String label, Path folder, Programs programs) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(
                    label + " has no folder " + folder.getFileName() + ", in which the build would run.");
        }
        Exit exit = programs.run(folder, List.of("sh", "-c", "exec 2>&1\n" + command));
        if (!exit.ok()) {
            List<String> lines = exit.out().lines().toList();
            throw new InputException("The build of " + label + " failed with exit code " + exit.code()
                    + ". The end of its output:\n"
                    + String.join("\n", lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size())));
        }
        try {
            var build = new Build(label, product.apply(folder));
            var _ = build.fingerprint();
            return build;
        } catch (InputException e) {
            throw new InputException(
                    "After the build of " + label + ": "
                            + String.valueOf(e.getMessage()).replace(folder + File.separator, ""),
                    e);
        }
    }

    /** The one jar at this path from {@code folder}. Its name may hold a *, since it can differ between revisions. */
    public static List<Path> jar(Path jar, Path folder) {
        Path path = folder.resolve(jar);
        String name = String.valueOf(jar.getFileName());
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
