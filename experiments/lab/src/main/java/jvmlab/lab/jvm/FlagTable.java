package jvmlab.lab.jvm;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the values that a JVM gives its flags, from {@code -XX:+PrintFlagsFinal}. */
public final class FlagTable {
    private static final Pattern ROW = Pattern.compile("^ *\\w+ +(\\w+) +:?= (.*?) *\\{", Pattern.MULTILINE);

    private static final Pattern C2_ROW = Pattern.compile("^ *\\w+ +(\\w+) +:?= .*\\{C2 ", Pattern.MULTILINE);

    private FlagTable() {}

    /** Starts a JVM with {@code flags} and no program. If it starts, {@link #parse} reads its output. */
    public static Exit print(Jdk jdk, List<String> flags) {
        return print(jdk.java(), flags);
    }

    static Exit print(Path java, List<String> flags) {
        try (Scratch folder = Scratch.create()) {
            return print(java, flags, folder.path());
        }
    }

    static Exit print(Path java, List<String> flags, Path folder) {
        List<String> arguments = new ArrayList<>(flags);
        // After the given flags, so that these list the locked flags without unlocking the caller's.
        // Touching the heap changes no other flag, and can take seconds.
        arguments.addAll(List.of(
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:-AlwaysPreTouch",
                "-XX:+PrintFlagsFinal",
                "-version"));
        return ChildJvm.run(java, arguments, folder, Duration.ofSeconds(60));
    }

    public static Map<String, String> parse(String output) {
        return ROW.matcher(output)
                .results()
                .collect(Collectors.toUnmodifiableMap(row -> row.group(1), row -> row.group(2), (a, b) -> b));
    }

    /** The flags that only HotSpot's own optimising compiler reads. */
    static Set<String> readByC2(String output) {
        return C2_ROW.matcher(output).results().map(row -> row.group(1)).collect(Collectors.toSet());
    }
}
