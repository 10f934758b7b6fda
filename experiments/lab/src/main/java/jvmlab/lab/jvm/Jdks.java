package jvmlab.lab.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import org.jspecify.annotations.Nullable;

/** Finds the JDKs of this machine, and resolves what a user writes after {@code --jdk}. */
public final class Jdks {
    /** Where installers put JDKs, on Linux, macOS and Windows. */
    private static final List<String> SYSTEM_FOLDERS =
            List.of("/usr/lib/jvm", "/usr/lib64/jvm", "/usr/java", "/opt/java", "/Library/Java/JavaVirtualMachines");

    private static final List<String> USER_FOLDERS = List.of(
            ".jdks",
            ".sdkman/candidates/java",
            ".asdf/installs/java",
            ".local/share/mise/installs/java",
            "Library/Java/JavaVirtualMachines");
    private static final List<String> WINDOWS_VENDORS =
            List.of("Java", "Eclipse Adoptium", "Microsoft", "Zulu", "Amazon Corretto", "BellSoft");

    private static @Nullable List<Jdk> found;

    private Jdks() {}

    /** The JDKs that can be measured. Of two builds of one version, the one to prefer is first. */
    private static synchronized List<Jdk> find() {
        if (found == null) {
            found = homes().parallelStream().flatMap(Jdks::measurable).toList();
        }
        return found;
    }

    /** Each choice is a home, a version, or {@code all} (one build of each version). None means the running JDK. */
    public static List<Jdk> select(List<String> choices) {
        if (choices.isEmpty()) {
            return List.of(Jdk.at(runningHome()));
        }
        return choices.stream().flatMap(Jdks::select).distinct().toList();
    }

    private static Stream<Jdk> select(String choice) {
        if (!choice.equals("all") && !choice.matches("(1\\.)?\\d{1,3}")) {
            return Stream.of(Jdk.at(homeIn(Path.of(choice)).orElse(Path.of(choice))));
        }
        var byVersion = new TreeMap<Integer, Jdk>();
        find().forEach(jdk -> byVersion.putIfAbsent(jdk.feature(), jdk));
        if (choice.equals("all")) {
            return byVersion.values().stream();
        }
        Jdk jdk = byVersion.get(Integer.valueOf(choice.replaceFirst("^1\\.", "")));
        if (jdk == null) {
            throw new InputException("No JDK " + choice + " was found, only " + byVersion.keySet()
                    + ". Give its home folder to --jdk, or run scripts/install-jdks.");
        }
        return Stream.of(jdk);
    }

    private static Stream<Jdk> measurable(Path home) {
        try {
            return Stream.of(Jdk.at(home));
        } catch (InputException refused) {
            return Stream.empty(); // `jvmlab jdks` says why.
        }
    }

    private static Path runningHome() {
        return homeIn(Path.of(System.getProperty("java.home"))).orElseThrow();
    }

    /** The running JDK first, then JAVA_HOME. */
    static List<Path> homes() {
        List<Path> folders = new ArrayList<>();
        USER_FOLDERS.forEach(folder -> folders.add(Path.of(System.getProperty("user.home"), folder)));
        SYSTEM_FOLDERS.forEach(folder -> folders.add(Path.of(folder)));
        variable("SDKMAN_DIR").ifPresent(sdkman -> folders.add(sdkman.resolve("candidates/java")));
        variable("ProgramFiles").ifPresent(root -> WINDOWS_VENDORS.forEach(name -> folders.add(root.resolve(name))));

        Set<Path> homes = new LinkedHashSet<>(List.of(runningHome()));
        Stream.concat(variable("JAVA_HOME").stream(), folders.stream().flatMap(folder -> children(folder).stream()))
                .flatMap(folder -> homeIn(folder).stream())
                .forEach(homes::add);
        return List.copyOf(homes);
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted(Comparator.reverseOrder()).toList();
        } catch (IOException absentOrUnreadable) {
            return List.of();
        }
    }

    /** The home is the folder itself, or inside it in a macOS bundle or a conda environment. */
    private static Optional<Path> homeIn(Path folder) {
        for (String inside : List.of("Contents/Home", "lib/jvm", "Library/lib/jvm", "")) {
            Path home = folder.resolve(inside);
            if (Files.isExecutable(Jdk.launcher(home))) {
                try {
                    return Optional.of(home.toRealPath());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return Optional.empty();
    }
}
