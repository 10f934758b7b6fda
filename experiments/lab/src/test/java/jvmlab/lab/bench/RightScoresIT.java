package jvmlab.lab.bench;

import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.everyJdk;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Each test is a benchmark whose score, or whose bytes, a short fork can get wrong with confidence. */
class RightScoresIT {
    @TempDir
    Path folder;

    private List<JsonNode> measure(String arguments) {
        return cells(Lab.run(shortest(folder, "Scores." + arguments)).assertExit(0), "");
    }

    private List<JsonNode> scouted(String scout, String arguments) {
        return cells(
                Lab.run(BenchRuns.scouting(folder, UserJar.current(), scout, "Scores." + arguments))
                        .assertExit(0),
                "");
    }

    private static double ratio(List<JsonNode> cells) {
        return cells.get(1).at("/ratio/estimate").asDouble();
    }

    /** The warm-up would give 3. */
    @Test
    void aSlowFixtureDoesNotMakeTheWarmUpTheScore() {
        assertThat(ratio(scouted("1500ms", "behindFixture --compare fixtureMillis")))
                .isBetween(0.7, 1.4);
    }

    /** Forks that end before the flush would give 1. */
    @Test
    void aPeriodicCostThatTheFirstForkSawIsInEveryFork() {
        assertThat(ratio(scouted("1500ms", "flushes --compare flushMillis"))).isBetween(1.6, 2.3);
    }

    @Test
    void aCostThatDependsOnTheIterationGetsTheBenchmarksOwnLengthOrAMark() {
        List<JsonNode> brief = measure("growsBriefly --variant a= --variant b=");
        JsonNode marked = measure("growsForLong").get(0);
        JsonNode asked = measure("growsForLong --iteration 100ms").get(0);

        // In 100 ms it runs 44 operations of 2.3 ms on average. In 20 ms they would take 1 ms.
        assertThat(List.of(brief.get(0), brief.get(1), asked)).allSatisfy(cell -> {
            assertThat(cell.get("score").asDouble()).isGreaterThan(2000);
            assertThat(cell.get("doubt").asString()).isNotEqualTo("length-matters");
        });
        assertThat(brief).allMatch(cell -> cell.get("remarks").toString().contains("its own length"));
        assertThat(marked.get("doubt").asString()).isEqualTo("length-matters");
        assertThat(marked.get("reason").asString()).contains("--iteration");
    }

    @Test
    void singleShotsThatAreStillFallingGetNoVerdict() {
        List<JsonNode> cells = measure("(falling|level)Shots --compare benchmark");

        assertThat(cells.get(0).get("doubt").asString()).isEqualTo("still-changing");
        assertThat(cells.get(0).get("reason").asString()).contains("still getting faster", "@Warmup");
        assertThat(cells.get(1).get("doubt").asString()).isNotEqualTo("still-changing");
        assertThat(cells.get(1).at("/ratio/verdict").asString()).isEqualTo("undecided");
    }

    @Test
    void whatJmhAllocatesForItsSamplesIsNotCounted() {
        assertThat(measure("sampledTail").get(0).get("bytesPerOp").asDouble(-1)).isBetween(0.0, 8.0);
    }

    @Test
    void bytesThatC2RemovesLateAreNotCounted() {
        JsonNode waited = cells(
                        Lab.run(
                                        folder,
                                        "bench",
                                        "Scores.lateRemoval",
                                        "--jar",
                                        UserJar.current().toString(),
                                        "--forks",
                                        "3",
                                        "--format",
                                        "json")
                                .assertExit(0),
                        "")
                .get(0);

        assertThat(waited.get("bytesPerOp").asDouble(-1)).isBetween(0.0, 1.0);
        assertThat(measure("lateRemoval").get(0).get("remarks").toString()).contains("B/op may fall");
    }

    @Test
    void theBytesOfThreadsThatEndAreCountedOrTheirAbsenceIsExplained() {
        assertThat(measure("inChildThread " + everyJdk())).isNotEmpty().allSatisfy(cell -> {
            if (cell.get("jdk").asInt() >= 21 || cell.get("bytesPerOp").isNumber()) {
                assertThat(cell.get("bytesPerOp").asDouble()).isCloseTo(1e6, withinPercentage(2));
            } else {
                assertThat(cell.get("remarks").toString()).contains("B/op is not known", "threads end");
            }
        });
    }

    @Test
    void aShareOfCountersIsOneOfCountsAlsoWhereJmhGivesTimes() throws IOException {
        Files.writeString(
                folder.resolve("share.yaml"),
                "comparisons: [{benchmarks: Scores.counted, share: {title: Hits, part: hits, whole: lookups}}]");

        assertThat(measure("counted --matrix share.yaml").get(0).get("share").asDouble())
                .isCloseTo(0.25, within(0.001));
    }

    @Test
    void whatPlainJmhRunsHasAScore() {
        Lab.Result result = Lab.run(
                        shortest(folder, "Scores.(blocking|shortTimeout|portableFlags|overruledFlag|halfTheCores)"))
                .assertExit(0);

        assertThat(cells(result, ""))
                .hasSize(5)
                .allSatisfy(cell ->
                        assertThat(cell.get("score").asDouble()).as("%s", cell).isPositive());
        assertThat(cells(result, "halfTheCores").get(0).get("threads").asInt())
                .isEqualTo((Runtime.getRuntime().availableProcessors() + 1) / 2);
        assertThat(result.err()).contains("asks for another JVM with @Fork(jvm = \"/nowhere/bin/java\")");
    }

    @Test
    void jdk8HasBiasedLockingFromTheStart() throws IOException {
        assumeTrue(Lab.jdks().get(0).feature() == 8, "needs JDK 8");

        measure("shortTimeout --jdk 8 --out run");

        assertThat(BenchRuns.records(folder.resolve("run")).values())
                .singleElement()
                .asString()
                .contains("\"BiasedLockingStartupDelay\":\"0\"");
    }
}
