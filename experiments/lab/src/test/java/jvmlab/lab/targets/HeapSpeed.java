package jvmlab.lab.targets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Scratch;

/** Times {@code jvmlab layout}, in a heap of 256 MB, against jol-cli by turns. Arguments: jol-cli's full jar, and a dump. */
public final class HeapSpeed {
    private HeapSpeed() {}

    public static void main(String[] arguments) {
        String dump = Path.of(arguments[1]).toAbsolutePath().toString();
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            try (Scratch folder = Scratch.create()) {
                ProcessBuilder lab = Lab.command(folder.path(), "layout", dump);
                lab.command().add(1, "-Xmx256m");
                ours.add(Timed.seconds(lab));
                theirs.add(Timed.seconds(HeapAccuracy.jolCli(arguments[0], dump)
                        .directory(folder.path().toFile())));
            }
        }
        System.out.printf(
                "jvmlab %.1f s %s, jol-cli %.1f s %s%n", Timed.median(ours), ours, Timed.median(theirs), theirs);
    }
}
