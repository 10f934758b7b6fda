package jvmlab.lab.targets;

import java.util.List;
import java.util.Locale;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.jvm.Scratch;

/** The wall time of the whole {@code jvmlab tenuring} command on each JDK. The arguments choose JDKs; none means all. */
public final class TenuringTime {
    private TenuringTime() {}

    public static void main(String[] choices) {
        for (Jdk jdk : Jdks.select(choices.length == 0 ? List.of("all") : List.of(choices))) {
            try (Scratch folder = Scratch.create()) {
                Timed run = Timed.of(Lab.command(
                        folder.path(), "tenuring", "--jdk", jdk.home().toString()));
                String finding = run.result().out().split("\n\n", 2)[0].replace('\n', ' ');
                System.out.printf(
                        Locale.ROOT,
                        "%s: %.1f s, exit %d. %s%n",
                        jdk,
                        run.seconds(),
                        run.result().exit(),
                        finding);
            }
        }
    }
}
