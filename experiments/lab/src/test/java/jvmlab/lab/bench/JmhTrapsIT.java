package jvmlab.lab.bench;

import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.everyJdk;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Each test is a way in which plain JMH gives a wrong answer and exits with 0. */
class JmhTrapsIT {
    @TempDir
    Path folder;

    private static void assertBytes(JsonNode cell, double bytes) {
        assertThat(cell.get("bytesPerOp").isNumber()).as("%s", cell).isTrue();
        assertThat(cell.get("bytesPerOp").asDouble()).as("%s", cell).isCloseTo(bytes, within(0.5));
    }

    /** JMH's choice of blackhole on another JDK, and its allocation counter on 8, each turn this into 0 B/op. */
    @Test
    void aReturnedObjectHasItsSizeOnEveryJdkUnderOneKindOfBlackhole() throws IOException {
        Lab.Result result = Lab.run(shortest(folder, "Traps.returned --out run " + everyJdk()))
                .assertExit(0);
        assertThat(cells(result, "returned")).hasSameSizeAs(Lab.jdks()).allSatisfy(cell -> assertBytes(cell, 24));
        assertThat(result.json()
                        .get("notes")
                        .valueStream()
                        .filter(note -> note.asString().startsWith("Blackholes")))
                .hasSize(1);
        assertThat(BenchRuns.records(folder.resolve("run")).values())
                .isNotEmpty()
                .allSatisfy(record -> {
                    assertThat(record)
                            .contains("\"formatVersion\":1", "\"iterations\"", "\"flagsInEffect\"", "\"machine\"");
                    assertThat(record)
                            .doesNotContain(
                                    folder.toString(),
                                    UserJar.current().getParent().toString());
                    assertThat(record)
                            .doesNotContain(Lab.jdks().stream()
                                    .map(jdk -> jdk.home().toString())
                                    .toList());
                });
    }

    @Test
    void aVariantAddsToTheBenchmarksOwnFlagsAndWinsOverThem() {
        Lab.Result result = Lab.run(shortest(
                        folder, "Traps.ownFlag --variant adds=-XX:+UseG1GC --variant wins=-XX:+DoEscapeAnalysis"))
                .assertExit(0);
        List<JsonNode> cells = cells(result, "ownFlag");
        assertBytes(cells.get(0), 24);
        assertBytes(cells.get(1), 0);
        assertThat(cells.get(0).get("ratio").isNull()).isTrue();
        assertThat(cells.get(1).at("/ratio/baseline").asString()).isEqualTo("adds");
    }

    @Test
    void flagsInTheEnvironmentDoNotReachTheFork() {
        ProcessBuilder command = shortest(folder, "Traps.local --out run");
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS")) {
            command.environment().put(variable, "-XX:-DoEscapeAnalysis -Duser.language=de -Duser.country=DE");
        }
        Lab.Result result = Lab.run(command).assertExit(0);
        assertBytes(cells(result, "local").get(0), 0);
        assertThat(result.err())
                .contains("Removed from the environment of the measured JVMs: JAVA_TOOL_OPTIONS, _JAVA_OPTIONS");
        for (String format : List.of("text", "csv", "md")) {
            ProcessBuilder german = Lab.command(folder, "report", "run", "--format", format);
            String usual = Lab.run(german).assertExit(0).out();
            german.environment().putAll(command.environment());
            assertThat(Lab.run(german).out()).isEqualTo(usual).contains("Traps.local");
        }
    }

    @Test
    void whatAnIterationsFixtureAllocatesIsNotCounted() {
        JsonNode cell = cells(Lab.run(shortest(folder, "slowWithFixture")).assertExit(0), "slowWithFixture")
                .get(0);
        // Counted in, the fixture alone would be tens of thousands of bytes an operation.
        assertThat(cell.get("bytesPerOp").asDouble()).isCloseTo(24, within(4.0));
    }

    @Test
    void aBrokenBenchmarkFailsItsCellWithTheCauseAndTheRestGoOn() {
        Lab.Result result = Lab.run(shortest(folder, "Broken --timeout 8s")).assertExit(3);
        Map.of(
                        "crashes", "the JVM crashed",
                        "exits", "System.exit",
                        "failsItsCheck", "the tear-down ran",
                        "hangs", "it hung",
                        "misspelt", "Did you mean -XX:+UseTLAB?",
                        "throwing", "no data in .../data.bin")
                .forEach((method, cause) -> {
                    JsonNode cell = cells(result, method).get(0);
                    assertThat(cell.get("status").asString()).isEqualTo("failed");
                    assertThat(cell.get("reason").asString()).contains(cause);
                    assertThat(cell.get("score").isNull()).isTrue();
                });
        assertThat(cells(result, "works").get(0).get("score").asDouble()).isPositive();
    }

    @Test
    void aMisspeltFlagStopsTheRunBeforeItStarts() {
        Lab.Result result = Lab.run(shortest(folder, "Traps --variant a= --variant b=-XX:+UsrTLAB --out run"))
                .assertExit(2);
        assertThat(result.err().lines())
                .containsExactly("jvmlab: -XX:+UsrTLAB is not a HotSpot flag. Did you mean -XX:+UseTLAB?");
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void aFlagThatTheJdkLacksIsUnsupportedAndNoFailure() {
        Jdk jdk = Lab.jdks().get(0);
        String flag = jdk.feature() < 21 ? "-XX:+UseCompactObjectHeaders" : "-XX:+UseBiasedLocking";
        Lab.Result result = Lab.run(shortest(folder, "Traps.local --jdk " + jdk.feature() + " --variant a=" + flag))
                .assertExit(0);
        assertThat(cells(result, "local").get(0).get("status").asString()).isEqualTo("unsupported");
        assertThat(cells(result, "local").get(0).get("reason").asString()).contains(flag);
    }

    @Test
    void anUntouchedHeapAndAnEndlessDriftAreMarked() {
        Lab.Result result = Lab.run(
                        folder,
                        "bench",
                        "Warming.(untouchedHeap|never)",
                        "--jar",
                        UserJar.current().toString(),
                        "--budget",
                        "5s",
                        "--scout",
                        "2s",
                        "--format",
                        "json")
                .assertExit(0);
        assertThat(cells(result, "")).hasSize(2).allSatisfy(cell -> {
            assertThat(cell.get("settled").asBoolean(true)).as("%s", cell).isFalse();
            assertThat(cell.get("doubt").asString()).isEqualTo("still-changing");
        });
        assertThat(cells(result, "never").get(0).get("reason").asString()).contains("still getting slower");
        assertThat(cells(result, "untouchedHeap").get(0).get("reason").asString())
                .contains("first use of its heap");
    }

    @Test
    void aJarBuiltWithoutTheAnnotationProcessorOrWithTooOldAJmhIsRefused() throws IOException {
        Path jar = Files.copy(UserJar.current(), folder.resolve("user.jar"));
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            Files.delete(entries.getPath("META-INF/BenchmarkList"));
        }
        assertThat(Lab.run(shortest(folder, jar, "")).assertExit(2).err())
                .contains("holds no benchmarks", "annotation processor");
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            Files.writeString(entries.getPath("jmh.properties"), "jmh.version=1.9.3");
        }
        assertThat(Lab.run(shortest(folder, jar, "")).assertExit(2).err()).contains("has JMH 1.9.3", "1.21 or later");
    }
}
