package jvmlab.lab.targets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.jvm.Scratch;
import jvmlab.lab.layout.Mode;

/**
 * Times {@code jvmlab layout} against the jol-cli calls that it replaces, in turns, and then on a whole jar. Arguments:
 * the JDK, jol-cli's full jar, and a library jar.
 */
public final class LayoutSpeed {
    private static final int ROUNDS = 3;
    private static final String CLASS = "java.util.HashMap";

    private LayoutSpeed() {}

    public static void main(String[] arguments) {
        Jdk jdk = Jdks.select(List.of(arguments[0])).get(0);
        String jol = Path.of(arguments[1]).toAbsolutePath().toString();
        String library = Path.of(arguments[2]).toAbsolutePath().toString();
        double[][] seconds = new double[4][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            seconds[0][round] = jvmlab(jdk, CLASS);
            for (Mode mode : Mode.USUAL) {
                if (mode.lackedBy(jdk).isEmpty()) {
                    List<String> command = new ArrayList<>(List.of(jdk.java().toString()));
                    command.addAll(mode.flags());
                    command.addAll(List.of("-jar", jol, "internals", CLASS));
                    seconds[1][round] += time(command);
                }
            }
            seconds[2][round] = jvmlab(jdk, library);
            seconds[3][round] = jvmlab(jdk);
        }
        System.out.println(jdk + ", all modes, median (range) of " + ROUNDS + " runs");
        double ours = print("jvmlab layout " + CLASS, seconds[0]);
        double theirs = print("jol-cli internals, one call a mode", seconds[1]);
        System.out.printf(Locale.ROOT, "jol-cli takes %.1f times as long%n", theirs / ours);
        print("jvmlab layout " + Path.of(library).getFileName(), seconds[2]);
        print("jvmlab layout", seconds[3]);
    }

    private static double print(String what, double[] seconds) {
        Arrays.sort(seconds);
        System.out.printf(
                Locale.ROOT, "%s: %.1f s (%.1f to %.1f)%n", what, seconds[ROUNDS / 2], seconds[0], seconds[ROUNDS - 1]);
        return seconds[ROUNDS / 2];
    }

    private static double jvmlab(Jdk jdk, String... names) {
        try (Scratch folder = Scratch.create()) {
            ProcessBuilder command =
                    Lab.command(folder.path(), "layout", "--jdk", jdk.home().toString());
            command.command().addAll(List.of(names));
            return Timed.seconds(command);
        }
    }

    private static double time(List<String> command) {
        try (Scratch folder = Scratch.create()) {
            return Timed.seconds(
                    new ProcessBuilder(command).directory(folder.path().toFile()));
        }
    }
}
