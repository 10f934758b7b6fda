package jvmlab.lab.layout;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.jvm.Bundled;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;

/** Starts a probe that uses JOL. What JOL and Unsafe print on the way stays in the {@link Exit}. */
final class ProbeJvm {
    /** None of these changes a layout. They keep the JVM small and quick to start. */
    private static final List<String> LEAN =
            List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Djava.awt.headless=true");

    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private ProbeJvm() {}

    /** @param program the simple name of the probe, then its arguments */
    static Exit run(Jdk jdk, List<String> flags, Path folder, String... program) {
        List<String> arguments = new ArrayList<>(Flags.merge(LEAN, flags));
        // Ergonomics would follow the memory of the machine. A smaller limit could clash with a user's -Xms.
        if (flags.stream().noneMatch(flag -> flag.matches("-X(m[xsn]|X:\\w*(RAM|HeapSize|NewSize)).*"))) {
            arguments.add("-Xmx1g");
        }
        if (jdk.feature() >= 9) {
            arguments.add("--add-opens=java.base/java.lang=ALL-UNNAMED");
        }
        if (jdk.feature() >= 23) {
            arguments.add("--sun-misc-unsafe-memory-access=allow");
        }
        // Relative, because -javaagent ends a path at its first equals sign.
        Path agent = Bundled.jar("probes").toAbsolutePath().normalize();
        arguments.add("-javaagent:" + folder.toAbsolutePath().normalize().relativize(agent));
        arguments.addAll(List.of("-cp", ChildJvm.classPath(Bundled.jars("probes", "jol-core"))));
        arguments.add("jvmlab.probes.layout." + program[0]);
        arguments.addAll(List.of(program).subList(1, program.length));
        Exit exit = ChildJvm.run(jdk, arguments, folder, TIMEOUT);
        if (!exit.ok()) {
            throw new ProbeFailure(exit.cause());
        }
        return exit;
    }
}
