package jvmlab.lab.targets;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.jvm.Scratch;

/** The wall time of the whole {@code jvmlab tenuring} command on each JDK. The arguments choose JDKs; none means all. */
public final class TenuringTime {
    private TenuringTime() {}

    public static void main(String[] choices) {
        Jdk host = Jdks.select(List.of()).get(0);
        for (Jdk jdk : Jdks.select(choices.length == 0 ? List.of("all") : List.of(choices))) {
            try (Scratch folder = Scratch.create()) {
                List<String> command = List.of(
                        "-Djava.io.tmpdir=" + folder.path(),
                        "-jar",
                        System.getProperty("jvmlab.jar"),
                        "tenuring",
                        "--jdk",
                        jdk.home().toString());
                long start = System.nanoTime();
                Exit exit = ChildJvm.run(host, command, folder.path(), Duration.ofMinutes(10));
                System.out.printf(
                        Locale.ROOT,
                        "%s: %.1f s. %s%n",
                        jdk,
                        (System.nanoTime() - start) / 1e9,
                        exit.ok() ? exit.out().split("\n\n", 2)[0].replace('\n', ' ') : exit.cause());
            }
        }
    }
}
