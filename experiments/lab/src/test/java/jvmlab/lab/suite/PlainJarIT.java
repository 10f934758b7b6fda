package jvmlab.lab.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.Json;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Bundled;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** {@code java -jar benchmarks.jar}, without jvmlab. */
class PlainJarIT {
    private static final String ONCE = " -f 1 -wi 0 -i 1 -r 5ms -foe true -rf json -rff result.json";

    @TempDir
    Path folder;

    private ProcessBuilder jmh(Jdk jdk, String arguments) {
        List<String> command = new ArrayList<>(List.of(
                jdk.java().toString(),
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                Bundled.jar("benchmarks").toString()));
        command.addAll(Flags.split(arguments));
        return new ProcessBuilder(command).directory(folder.toFile());
    }

    private JsonNode results() throws IOException {
        return Json.MAPPER.readTree(folder.resolve("result.json").toFile());
    }

    private static Jdk newest() {
        return Lab.jdks().get(Lab.jdks().size() - 1);
    }

    @Test
    void everyBenchmarkRunsAndPassesItsOwnChecks() throws IOException {
        Jdk oldest = Lab.jdks().get(0);
        List<String> listed =
                Lab.run(jmh(oldest, "-l")).assertExit(0).out().lines().skip(1).toList();
        Lab.run(jmh(oldest, "-p bytes=4096 -p depth=2 -p nodes=512" + ONCE)).assertExit(0);
        assertThat(listed).hasSizeGreaterThan(50);
        assertThat(results().findValuesAsString("benchmark")).hasSameElementsAs(listed);
    }

    @Test
    void aUsersFlagsLeaveTheBenchmarksOwnInPlace() throws IOException {
        Lab.run(jmh(newest(), "Escape.Off.local -jvmArgsAppend -Dmine=1" + ONCE))
                .assertExit(0);
        assertThat(results().at("/0/jvmArgs").toString())
                .contains("-Dmine=1", "-XX:-DoEscapeAnalysis", "-XX:+AlwaysPreTouch");
    }

    @Test
    void aFlagThatIsKnockedOutFailsTheBenchmark() {
        ProcessBuilder overridden = jmh(newest(), "Escape.Off.local" + ONCE);
        overridden.environment().put("_JAVA_OPTIONS", "-XX:+DoEscapeAnalysis");
        assertThat(Lab.run(overridden).assertExit(1).out()).contains("-XX:-DoEscapeAnalysis is not in effect");
        assertThat(Lab.run(jmh(newest(), "Escape.local -jvmArgs -Xmx1g" + ONCE))
                        .assertExit(1)
                        .out())
                .contains("page faults would be timed");
    }

    @Test
    void aBenchmarkThatWouldMeasureSomethingElseFails() {
        assertThat(Lab.run(jmh(newest(), "Phases.link -jvmArgsAppend -Xverify:none" + ONCE))
                        .assertExit(1)
                        .out())
                .contains("Is verification switched off?");
        assertThat(Lab.run(jmh(newest(), "ColdLookup.loadClass -jvmArgsAppend -XX:+DisableExplicitGC" + ONCE))
                        .assertExit(1)
                        .out())
                .contains("does not unload classes");
    }

    @Test
    void blackholesThatTheForkLacksFailTheBenchmark() {
        Jdk oldest = Lab.jdks().get(0);
        assumeTrue(oldest.feature() < 17 && newest().feature() >= 17, "needs a JDK on each side of 17");
        assertThat(Lab.run(jmh(newest(), "SmallObjects.node -jvm '" + oldest.java() + "'" + ONCE))
                        .assertExit(1)
                        .out())
                .contains("results would be optimised away");
    }
}
