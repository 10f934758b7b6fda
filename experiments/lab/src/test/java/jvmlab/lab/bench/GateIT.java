package jvmlab.lab.bench;

import static jvmlab.lab.bench.BenchRuns.cells;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Flags;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Exit 0 from a gate must mean that the change is fine. */
class GateIT {
    private static Path changed;

    @TempDir
    Path folder;

    @BeforeAll
    static void build() {
        changed = UserJar.build(
                "changed",
                "newest",
                source -> source.replace("CHANGED = false", "CHANGED = true").replace("oldName", "newName"));
    }

    private Lab.Result gate(String arguments) {
        return bench("--jar " + UserJar.current() + " --jar " + changed + " " + arguments);
    }

    private Lab.Result bench(String arguments) {
        return Lab.run(folder, Flags.split("bench " + arguments).toArray(String[]::new));
    }

    private static String text(Lab.Result result) {
        return result.out().replaceAll("\\s+", " ");
    }

    @Test
    void aBuildThatStartsSlowerAndKeepsGrowingFails() {
        assertThat(text(gate("Gated.grows --fail-above 5% --budget 20s --out run")
                        .assertExit(1)))
                .matches(
                        "FAILED\\. `Gated.grows` takes at least [\\d.]+ times as long as in current.jar\\. .*still getting slower.*")
                .contains("The gate FAILED.");
        Lab.run(folder, "report", "run").assertExit(1);
    }

    @Test
    void aSlowDownThatNoiseLeavesOpenDoesNotPass() {
        assertThat(text(gate("Gated.erratic --fail-above 5% -f 3 --scout 200ms").assertExit(4)))
                .startsWith("COULD NOT TELL. `Gated.erratic` may be too slow")
                .contains("--budget");
    }

    @Test
    void aBuildThatCannotRunOnTheJdkDoesNotPassNorDoesARunThatMeasuredNothing() throws IOException {
        String file = "jvmlab/lab/fixture/Gated.class";
        byte[] bytes = Files.readAllBytes(changed.resolveSibling("classes").resolve(file));
        bytes[7] = 120; // The major version of a JDK that is decades away.
        Files.createDirectories(folder.resolve("future").resolve(file).getParent());
        Files.write(folder.resolve("future").resolve(file), bytes);
        String future = " --classpath future" + File.pathSeparator + changed;
        String options = "Gated.slows --fail-above 5% -f 3 --scout 200ms";

        assertThat(text(bench(options + " --classpath " + UserJar.current() + future)
                        .assertExit(4)))
                .startsWith("COULD NOT TELL. `Gated.slows` cannot run in future: future was compiled for a newer Java");
        assertThat(text(bench(options + future + future).assertExit(4)))
                .startsWith("COULD NOT TELL. Nothing was compared");
    }

    @Test
    void aRiseInBytesLeadsTheCommentAndRenamedBenchmarksAreNamed() {
        Lab.Result result = gate("Gated.allocates Gated.*Name --fail-above-bytes 16B --format md --out run")
                .assertExit(1);

        assertThat(result.out().lines().findFirst())
                .contains("FAILED. `Gated.allocates` allocates 216 B/op, against 0 in current.jar.");
        assertThat(result.out())
                .containsSubsequence(
                        "Renamed, it seems, and so not compared: Gated.oldName to Gated.newName.",
                        "<details>",
                        "| Gated.allocates",
                        "</details>");
        assertThat(cells(Lab.run(folder, "report", "run", "--format", "json").assertExit(1), ""))
                .as("steady bytes need no more forks")
                .allMatch(cell -> cell.get("forks").asInt() == 3);
    }

    @Test
    void bytesAloneIgnoreTimeAndLeadAlsoWithoutAGate() {
        assertThat(text(gate("Gated.slows Gated.allocates --fail-above-bytes 216B --scout 200ms")
                        .assertExit(0)))
                .startsWith("PASSED.")
                .contains("Allocation differs: allocates (changed.jar) at 216 B/op against 0. Against current.jar");
    }

    @Test
    void mergedShardsFollowTheSameRule() {
        String options = "Gated.erratic Gated.oldName --fail-above 5% -f 3 --scout 200ms";
        gate(options + " --shard 1/2 --out one").assertExit(4);
        gate(options + " --shard 2/2 --out two").assertExit(0);

        JsonNode merged = Lab.run(folder, "report", "one", "two", "--out", "both", "--format", "json")
                .assertExit(4)
                .json();
        assertThat(merged.get("ruling").asString()).isEqualTo("could-not-tell");
        assertThat(merged.at("/roster/removed/0").asString()).isEqualTo("Gated.oldName");

        gate("Gated.allocates --fail-above-bytes 5% --out other").assertExit(1);
        assertThat(Lab.run(folder, "report", "both", "other", "--out", "all")
                        .assertExit(1)
                        .out())
                .contains("FAILED. `Gated.allocates`", "COULD NOT TELL.");
    }

    @Test
    void aSmokeRunHasNoVerdictAndCannotPassAGate() {
        Lab.Result result = gate("Gated.slows -f 1 --format json").assertExit(0);

        assertThat(cells(result, "slows"))
                .hasSize(2)
                .allMatch(cell -> cell.get("forks").asInt() == 1
                        && cell.get("score").isNumber()
                        && cell.get("low").isNull());
        assertThat(cells(result, "slows").get(1).at("/ratio/verdict").asString())
                .isEqualTo("undecided");
        assertThat(result.json().get("notes").toString()).contains("smoke run");
        gate("Gated.slows -f 1 --fail-above 5% --fail-above-bytes 5%").assertExit(4);
    }
}
