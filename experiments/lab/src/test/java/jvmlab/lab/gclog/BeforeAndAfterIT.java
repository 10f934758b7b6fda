package jvmlab.lab.gclog;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import jvmlab.lab.Lab;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Two logs side by side, and a part of one, through the command line. */
class BeforeAndAfterIT {
    @TempDir
    @SuppressWarnings("NullAway.Init")
    Path folder;

    /** A pause every second from 14:30:00 at UTC+2, each after 100 MB of allocation. */
    private void write(String name, int collections, int pauseMillis, String kind) throws IOException {
        Files.writeString(
                folder.resolve(name),
                IntStream.range(0, collections)
                        .mapToObj(id ->
                                "[2026-03-01T14:30:%02d.000+0200][%d.000s] GC(%d) Pause %s 101M->1M(400M) %d.000ms\n"
                                        .formatted(id, id, id, kind, pauseMillis))
                        .collect(joining()));
    }

    @BeforeEach
    void writeTwoRuns() throws IOException {
        write("before.log", 50, 40, "Full (System.gc())");
        write("after.log", 20, 4, "Young (Allocation Failure)");
    }

    @Test
    void runsOfDifferentLengthAreComparedByTheirWork() {
        JsonNode json = Lab.run(folder, "compare", "before.log", "after.log", "--format=json")
                .assertExit(0)
                .json();

        assertThat(json.get("finding").asString())
                .startsWith("Better: pause time, longest pause, full collections. Nothing got worse.")
                .contains("from \"explicit collections\" to \"healthy\"");
        assertThat(json.at("/changes/0/before/perGigabyte").asDouble()).isCloseTo(409.6, withinPercentage(0.1));
        assertThat(json.at("/after/health/verdict").asString()).isEqualTo("healthy");
        assertThat(Lab.run(folder, "compare", "after.log", "before.log").out())
                .contains("Nothing got better. Worse: pause time");
        assertThat(Lab.run(folder, "compare", "after.log", "after.log").out()).contains("Nothing changed");
    }

    @Test
    void whatCannotBeComparedIsRefused() throws IOException {
        Files.writeString(folder.resolve("a.json"), "[]");

        assertThat(Lab.run(folder, "compare", "a.json", "after.log")
                        .assertExit(2)
                        .err())
                .contains("after.log is a GC log");
        assertThat(Lab.run(folder, "compare", "before.log", "after.log", "--fail-above=5%")
                        .assertExit(2)
                        .err())
                .contains("A gate is for benchmarks");
    }

    @Test
    void gclogOfTwoRunsJudgesTheWorseAndPointsToCompare() {
        assertThat(Lab.run(folder, "gclog", "before.log", "after.log", "--format=md")
                        .assertExit(0)
                        .out())
                .contains("Collections are being asked for", "jvmlab compare BEFORE AFTER");
    }

    @ParameterizedTest
    @CsvSource({"10, 19s", "10000ms, 2026-03-01T14:30:19", "2026-03-01T12:30:10Z, 2026-03-01 14:30:19.000+0200"})
    void aPartIsChosenByUptimeOrDate(String from, String to) {
        JsonNode json = Lab.run(folder, "gclog", "before.log", "--from", from, "--to", to, "--format=json")
                .assertExit(0)
                .json();

        assertThat(json.get("fullCollections").asInt()).isEqualTo(10);
        assertThat(json.get("allocatedBytes").asLong()).isEqualTo(1000L << 20);
    }

    @Test
    void aPartThatTheLogDoesNotHaveIsExplained() throws IOException {
        Files.writeString(folder.resolve("bare.log"), "GC(0) Pause Young (Allocation Failure) 9M->1M(20M) 1.000ms");

        assertThat(Lab.run(folder, "gclog", "after.log", "--from=1h")
                        .assertExit(2)
                        .err())
                .contains("no collection from 1h", "uptime 19.0s");
        assertThat(Lab.run(folder, "gclog", "bare.log", "--from=1s")
                        .assertExit(2)
                        .err())
                .contains("without such times");
        assertThat(Lab.run(folder, "gclog", "after.log", "--to=yesterday")
                        .assertExit(2)
                        .err())
                .contains("neither an uptime");
    }
}
