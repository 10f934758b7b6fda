package jvmlab.lab.bench;

import static java.util.Objects.requireNonNull;
import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Pairing;
import jvmlab.lab.bench.record.StoredRun;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.results.RunFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class TakingTurnsIT {
    @TempDir
    Path folder;

    private Lab.Result twins(String arguments) {
        return Lab.run(shortest(folder, "Neighbours." + arguments + " --variant a= --variant b= --out run"))
                .assertExit(0);
    }

    private ComparisonRecord record() {
        return StoredRun.read(List.of(new RunFolder(folder.resolve("run"))))
                .comparisons()
                .get(0);
    }

    private static void assertApart(Lab.Result result, String why) {
        assertThat(cells(result, "")).hasSize(2).allSatisfy(cell -> {
            assertThat(cell.get("forks").asInt()).isEqualTo(3);
            assertThat(cell.get("remarks").toString()).contains("one after the other", why);
        });
    }

    @Test
    void theRatioComesFromTheIterationsThatThePairsRanTogether() {
        JsonNode ratio = cells(twins("plain"), "").get(1).get("ratio");

        List<CellRecord> sides = record().sides();
        double logs = 0;
        for (int round = 0; round < 3; round++) {
            Fork baseline = sides.get(0).forks().get(round);
            Fork other = sides.get(1).forks().get(round);
            assertThat(other.round()).isEqualTo(baseline.round());
            logs += Math.log(sides.get(1).costs()[round] / sides.get(0).costs()[round]);
        }
        assertThat(ratio.get("estimate").asDouble()).isCloseTo(Math.exp(logs / 3), withinPercentage(0.01));
    }

    @Test
    void aLockedFileMakesTheSidesRunOneAfterTheOther() {
        assertApart(twins("locksAFile"), "the database is in use");
        assertThat(Lab.run(folder, "report", "run").out()).contains("one after the other");
    }

    @Test
    void aFailureInALaterRoundIsTheBenchmarksOwn() {
        Lab.Result result = Lab.run(shortest(folder, "Neighbours.failsOnce --variant a= --variant b="))
                .assertExit(3);

        assertThat(cells(result, ""))
                .map(cell -> cell.get("reason").asString())
                .anyMatch(reason -> reason.contains("a rare fault"));
    }

    @Test
    void aCostThatComesInBurstsDoesNotKeepARoundGoingForEver() {
        assertThat(cells(twins("bursts"), ""))
                .hasSize(2)
                .allMatch(cell -> cell.get("score").isNumber());
    }

    @Test
    void aThreadThatKeepsWorkingMakesThemRunOneAfterTheOther() {
        assertApart(twins("besideASpinner"), "keep working");
    }

    @Test
    void soDoHeapsThatDoNotFitTogether() {
        String heap = "-Xmx" + (ThisMachine.memoryBytes() >> 21) + "m";

        assertApart(
                Lab.run(shortest(folder, "Neighbours.plain --variant a=" + heap + " --variant b=" + heap))
                        .assertExit(0),
                "do not fit into memory");
    }

    @Test
    void soDoesTheOption() {
        assertApart(twins("plain --one-at-a-time"), "--one-at-a-time");
    }

    @Test
    void turnsThatChangeTheCostAreLengthened() {
        twins("coolsDown");

        assertThat(requireNonNull(record().pairing()).turnMillis()).isGreaterThan(Pairing.SHORTEST_TURN_MILLIS);
    }

    @Test
    void aThreadThatABenchmarkStartsLateHasEveryCore() throws IOException {
        Lab.run(BenchRuns.scouting(
                        folder, UserJar.current(), "1s", "Neighbours.startsAThreadLate --variant a= --variant b="))
                .assertExit(0);

        assertThat(Files.readAllLines(folder.resolve("cores.txt")))
                .isNotEmpty()
                .containsOnly(String.valueOf(Runtime.getRuntime().availableProcessors()));
    }

    @Test
    void manySidesRunInGroupsThatEachHaveTheBaseline() {
        Lab.Result result = Lab.run(
                        shortest(folder, "Noisy.latency -p repeat=1,2,3,4,5,6,7,8,9 --compare repeat --out run"))
                .assertExit(0);

        assertThat(cells(result, "")).map(cell -> cell.get("forks").asInt()).containsExactly(6, 3, 3, 3, 3, 3, 3, 3, 3);
        assertThat(IntStream.range(1, 9).map(record()::pairs)).containsOnly(3);
    }

    /** An interval from three rounds is wide, but not a thousandfold. */
    @Test
    void theToleranceDecidesWhatIsTheSameAndStaysWithTheRecords() {
        assertThat(cells(twins("plain --tolerance 100000%"), "")
                        .get(1)
                        .at("/ratio/verdict")
                        .asString())
                .isEqualTo("same");
        assertThat(Lab.run(folder, "report", "run").out()).contains("`same` is within 100000%");
        assertThat(Lab.run(shortest(folder, "--tolerance 0.05")).assertExit(2).err())
                .contains("with its sign");
    }
}
