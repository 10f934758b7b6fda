package jvmlab.lab.bench;

import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.bench.record.Labels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class UsersJarsIT {
    @TempDir
    Path folder;

    private static List<String> summary(Lab.Result result) {
        return cells(result, "").stream()
                .map(cell -> String.join(
                        " ",
                        Labels.shortName(cell.get("benchmark").asString()),
                        cell.get("mode").asString(),
                        cell.get("threads").asString(),
                        cell.get("unit").asString(),
                        cell.get("bytesPerOp").isNull()
                                ? "unknown"
                                : Math.round(cell.get("bytesPerOp").asDouble()) + " B"))
                .toList();
    }

    @Test
    void everyShapeOfBenchmarkWorks() {
        assertThat(summary(Lab.run(shortest(folder, "Shapes")).assertExit(0)))
                .containsExactly(
                        "Shapes.batch avgt 1 us/op 2400 B",
                        "Shapes.group avgt 2 us/op 24 B",
                        "Shapes.modes avgt 1 us/op 24 B",
                        "Shapes.modes sample 1 us/op 24 B",
                        "Shapes.modes ss 1 us/op unknown",
                        "Shapes.modes thrpt 1 ops/us 24 B",
                        "Shapes.params avgt 1 us/op 24 B",
                        "Shapes.params avgt 1 us/op 56 B",
                        "Shapes.slowSetUp avgt 1 us/op 24 B",
                        "Shapes.threads avgt 2 us/op 24 B",
                        "Shapes.twoOps avgt 1 us/op 24 B");
    }

    @Test
    void theOldestJmhWorks() {
        Path jar = UserJar.build("old", "oldest", source -> source);
        assertThat(summary(Lab.run(shortest(
                                folder,
                                jar,
                                "Shapes.(group|batch) --jdk "
                                        + Lab.jdks().get(0).feature()))
                        .assertExit(0)))
                .containsExactly("Shapes.batch avgt 1 us/op 2400 B", "Shapes.group avgt 2 us/op 24 B");
    }

    /** Twenty times the work, so that no noise can change the verdict. */
    @Test
    void theGateFailsOnASlowerBuildLiveAndFromItsRecords() {
        String old = UserJar.current().toString();
        String slow = UserJar.build("slow", "newest", source -> source.replace("STEPS = 1000", "STEPS = 20000"))
                .toString();
        Lab.Result live = Lab.run(
                        folder,
                        "bench",
                        "Work.quiet",
                        "--jar",
                        old,
                        "--jar",
                        slow,
                        "--scout",
                        "200ms",
                        "--budget",
                        "5m",
                        "--fail-above",
                        "5%",
                        "--format",
                        "json",
                        "--out",
                        "gate")
                .assertExit(1);
        JsonNode ratio = cells(live, "quiet").get(1).get("ratio");
        assertThat(ratio.get("verdict").asString()).isEqualTo("slower");
        assertThat(ratio.get("baseline").asString()).isEqualTo("current.jar");
        assertThat(cells(live, "quiet").get(1).get("forks").asInt())
                .as("stopped once decided")
                .isLessThan(40);

        Lab.run(shortest(folder, Path.of(old), "Work.quiet --out old")).assertExit(0);
        Lab.run(shortest(folder, Path.of(slow), "Work.quiet --out slow")).assertExit(0);
        Lab.run(folder, "compare", "old", "slow", "--fail-above", "5%").assertExit(1);
        Lab.run(folder, "compare", "slow", "old", "--fail-above", "5%").assertExit(0);
        Lab.run(folder, "compare", "old/jmh-result.json", "slow/jmh-result.json", "--fail-above", "5%")
                .assertExit(1);
        Lab.Result exported = Lab.run(folder, "compare", "gate", "gate/jmh-result.json", "--format", "json")
                .assertExit(0);
        assertThat(exported.json().findValues("estimate"))
                .hasSize(2)
                .allMatch(estimate -> Math.abs(estimate.asDouble() - 1) < 1e-6);
    }

    @Test
    void aDryRunListsTheCellsAndMeasuresNothing() {
        Lab.Result result = Lab.run(
                        shortest(folder, "Shapes.params -p length=1,2,3 --variant a= --variant b=-Xmn8m --dry-run"))
                .assertExit(0);
        assertThat(cells(result, "params"))
                .hasSize(6)
                .allMatch(cell -> cell.get("score").isNull());
        assertThat(result.json().get("mostSeconds").asInt()).isPositive();
        assertThat(folder.resolve("jvmlab-runs")).doesNotExist();
    }
}
