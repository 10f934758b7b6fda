package jvmlab.lab.bench.checkout;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Programs;
import jvmlab.lab.results.RunFolder;

/**
 * A user's git repository, which is only ever read. Each copy is a repository of its own, so that a build can ask git
 * for its version, and so that nothing has to be undone if jvmlab is killed.
 *
 * @param top the root of its working tree
 */
record Repository(Path top, Programs programs) {
    private static final String SUBMODULE = "160000 commit ";

    /** The one that holds this folder. */
    static Repository around(Path folder) {
        var plain = new Repository(folder, new Programs(List.of()));
        // Inside a hook, variables such as GIT_INDEX_FILE would point every git command at the user's own index.
        var programs = new Programs(
                plain.git(folder, "rev-parse", "--local-env-vars").lines().toList());
        Exit top = programs.run(folder, List.of("git", "rev-parse", "--show-toplevel"));
        if (!top.ok()) {
            throw new InputException("--base needs a git repository, and git finds none here: " + top.cause());
        }
        return new Repository(Path.of(top.out().stripTrailing()), programs);
    }

    /** The hash of the commit that a branch, tag or other name stands for. */
    String commit(String revision) {
        Exit found = programs.run(
                top, List.of("git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"));
        if (!found.ok()) {
            throw new InputException("This repository has no revision `" + revision
                    + "`. A clone made for CI may lack it: fetch it first, or try origin/" + revision + ".");
        }
        return found.out().strip();
    }

    /** Fills a new folder with that commit, and with those of its submodules that the user has checked out. */
    void checkOut(String commit, Path copy) {
        cloneWith(commit, copy);
        git(copy, "checkout", "--quiet", "--detach", commit);
        // Git does not fail where it lacks the contents of a file.
        if (!git(copy, "ls-files", "--deleted").isEmpty()) {
            throw new InputException(top + " lacks files of the commit " + commit
                    + ", as a clone made with --filter does. Fetch them with `git archive " + commit + " >/dev/null`.");
        }
        for (String entry : git(copy, "ls-tree", "-r", "-z", commit).split("\0", -1)) {
            String path = entry.substring(entry.indexOf('\t') + 1);
            if (entry.startsWith(SUBMODULE)) {
                nested(path)
                        .ifPresent(module -> module.checkOut(
                                entry.substring(SUBMODULE.length(), entry.indexOf('\t')), copy.resolve(path)));
            }
        }
    }

    /** Fills a new folder with the files as they are now, committed or not, without those that git ignores. */
    void copyWorkingTree(Path copy) {
        String head = commit("HEAD");
        cloneWith(head, copy);
        git(copy, "reset", "--quiet", head);
        Stream.of(git(top, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
                        .split("\0"))
                .distinct()
                .filter(path -> !("/" + path).contains("/" + RunFolder.USUAL_PARENT + "/"))
                .forEach(path -> copy(path, copy.resolve(path)));
    }

    /** Where a path of the working tree is in a copy. One that leads out of the repository stays as it is. */
    Path locate(Path path, Path copy) {
        Path absolute = path.toAbsolutePath().normalize();
        try {
            // A shell's $PWD can lead into the repository through a link.
            Path real = absolute.startsWith(top)
                    ? absolute
                    : absolute.toFile().getCanonicalFile().toPath();
            return real.startsWith(top) ? copy.resolve(top.relativize(real)) : absolute;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot follow the path " + path, e);
        }
    }

    private void copy(String path, Path target) {
        Path source = top.resolve(path);
        try {
            if (Files.isDirectory(source, LinkOption.NOFOLLOW_LINKS)) {
                nested(path).ifPresent(module -> module.copyWorkingTree(target));
            } else if (Files.exists(source, LinkOption.NOFOLLOW_LINKS)) {
                Files.createDirectories(Objects.requireNonNull(target.getParent()));
                Files.copy(source, target, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot copy " + source + " to a temporary folder", e);
        }
    }

    private Optional<Repository> nested(String path) {
        return Optional.of(top.resolve(path))
                .filter(folder -> !folder.equals(top) && Files.exists(folder.resolve(".git")))
                .map(folder -> new Repository(folder, programs));
    }

    private void cloneWith(String commit, Path copy) {
        git(
                top,
                "clone",
                "--quiet",
                "--shared",
                "--no-checkout",
                "--origin",
                "origin",
                top.toString(),
                copy.toString());
        // The clone of a shallow repository shares no objects, and has only the commits of its branches.
        git(copy, "fetch", "--quiet", "--update-shallow", "--no-recurse-submodules", "origin", commit);
    }

    private String git(Path folder, String... arguments) {
        Exit exit = programs.run(
                folder,
                Stream.concat(Stream.of("git", "-c", "core.hooksPath=/dev/null"), Stream.of(arguments))
                        .toList());
        if (!exit.ok()) {
            throw new InputException("`git " + arguments[0] + "` failed for " + top + ": " + exit.cause());
        }
        return exit.out();
    }
}
