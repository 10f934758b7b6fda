package jvmlab.lab.bench;

import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jvmlab.lab.Json;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Flags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What JMH reports beside a score, and the options that its users type without thinking. */
class JmhResultsIT {
    @TempDir
    Path folder;

    private static JsonNode secondary(JsonNode cell, String name) {
        return cell.get("secondary")
                .valueStream()
                .filter(result -> result.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private JsonNode exported() throws IOException {
        return Json.MAPPER
                .readTree(Files.readString(folder.resolve("run/jmh-result.json")))
                .get(0);
    }

    private String printed(JsonNode cell) throws IOException {
        return Files.readString(
                folder.resolve("run").resolve(cell.get("printed").asString()));
    }

    @Test
    void percentilesAreThoseOfSingleOperationsInEveryFormat() throws IOException {
        JsonNode percentiles = cells(
                        Lab.run(shortest(folder, "Extras.tail --out run")).assertExit(0), "tail")
                .getFirst()
                .get("percentiles");

        assertThat(percentiles.get("50.0").asDouble()).isBetween(1.0, 1.7);
        assertThat(percentiles.get("99.0").asDouble()).isBetween(19.9, 40.0);
        assertThat(exported().at("/primaryMetric/scorePercentiles")).isEqualTo(percentiles);
        assertThat(exported().at("/secondaryMetrics/p0.99/score")).isEqualTo(percentiles.get("99.0"));
        assertThat(exported().at("/primaryMetric/rawDataHistogram")).hasSize(3);
        assertThat(Lab.run(folder, "report", "run").out())
                .containsPattern("p99 .*\\n.*\\nExtras.tail +1\\.\\d\\d +\\S+ +[23]\\d\\.\\d ");
        assertThat(Lab.run(folder, "report", "run", "--format", "csv").out()).contains(",p99.0,");
    }

    /** JMH averages the times of a method's threads, and adds their rates. */
    @ParameterizedTest
    @CsvSource({"avgt, 2.1, 8.1", "thrpt, 0.95, 0.123", "sample, 2.1, 8.1", "ss, 2.2, 8.2"})
    void eachMethodOfAGroupHasItsOwnScore(String mode, double quick, double slow) throws IOException {
        JsonNode cell = cells(
                        Lab.run(shortest(folder, "Extras.pair --out run -bm " + mode))
                                .assertExit(0),
                        "pair")
                .getFirst();

        assertThat(secondary(cell, "quick").get("score").asDouble()).isCloseTo(quick, withinPercentage(35));
        assertThat(secondary(cell, "slow").get("score").asDouble()).isCloseTo(slow, withinPercentage(35));
        assertThat(exported().at("/secondaryMetrics/slow/score"))
                .isEqualTo(secondary(cell, "slow").get("score"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void countersAreAsJmhDefinesThem(int threads) throws IOException {
        JsonNode cell = cells(
                        Lab.run(shortest(folder, "Extras.counts --out run -tu ns -t " + threads))
                                .assertExit(0),
                        "counts")
                .getFirst();

        assertThat(secondary(cell, "hits").get("unit").asString()).isEqualTo("ns/op");
        assertThat(secondary(cell, "hits").get("score").asDouble())
                .isCloseTo(4 * cell.get("score").asDouble(), withinPercentage(10));
        assertThat(secondary(cell, "hits").get("perOp").asDouble()).isCloseTo(0.25, withinPercentage(5));
        assertThat(secondary(cell, "written").get("perOp").asDouble()).isCloseTo(3, withinPercentage(5));
        assertThat(exported().at("/secondaryMetrics/written/scoreUnit").asString())
                .isEqualTo("#");
    }

    @Test
    void profilersRunInForksThatAreNotScored() throws IOException {
        JsonNode cell = cells(
                        Lab.run(shortest(folder, "Extras.prints --out run -prof gc --prof stack:lines=2 --prof jfr"))
                                .assertExit(0),
                        "prints")
                .getFirst();

        assertThat(cell.get("forks").asInt()).isEqualTo(3);
        assertThat(secondary(cell, "gc.count").get("score").asDouble()).isPositive();
        assertThat(folder.resolve("run").resolve(cell.at("/profiles/1/log").asString()))
                .content()
                .contains("Stack profiler", "Extras");
        try (Stream<Path> files = Files.walk(folder.resolve("run/logs"))) {
            assertThat(files).anyMatch(file -> file.endsWith("profile.jfr"));
        }
        assertThat(Lab.run(shortest(folder, "Extras.prints -prof gcc"))
                        .assertExit(2)
                        .err())
                .contains("`gcc`", "no such profiler");
    }

    @Test
    void whatAForkPrintsIsKeptAndJvmArgsReplaceTheirOwnSlot() throws IOException {
        Lab.Result result = Lab.run(
                        shortest(
                                folder,
                                "Extras.prints --out run -jvmArgsPrepend -ea -jvmArgsAppend '-Dgiven=yes -XX:+UnlockDiagnosticVMOptions -XX:+PrintInlining'"))
                .assertExit(0);

        assertThat(printed(cells(result, "prints").getFirst()))
                .contains("own=null given=yes asserts=true", "inline (hot)")
                .doesNotContain("WARNING");
        assertThat(result.err())
                .contains("-jvmArgsAppend replaces the flags of @Fork(jvmArgsAppend), such as -Down=yes");
        assertThat(exported().get("jvmArgs").toString()).contains("-Xmx32m");
    }

    @Test
    void namesAreChosenAsInJmh() {
        assertThat(Lab.run(shortest(folder, "Extras Work.quiet -e tail,pair -e prints,two -l"))
                        .assertExit(0)
                        .json()
                        .get("benchmarks")
                        .valueStream()
                        .map(JsonNode::asString))
                .containsExactly("jvmlab.lab.fixture.Extras.counts", "jvmlab.lab.fixture.Work.quiet");
        assertThat(cells(Lab.run(shortest(folder, "twoModes -bm avgt -lp")).assertExit(0), ""))
                .hasSize(1);
        assertThat(Lab.run(shortest(folder, "Extras Work.quite -l"))
                        .assertExit(2)
                        .err())
                .contains("Work.quiet");
        assertThat(Lab.run(shortest(folder, "Extras -e Extras")).assertExit(2).err())
                .contains("-e excludes all");
    }

    @Test
    void aWholeJmhCommandLineWorks() throws IOException {
        Lab.Result result = Lab.run(
                        folder,
                        Flags.split(
                                        "bench --jar " + UserJar.current()
                                                + " Shapes.params -p length=3 -t 2 -f 1 -wi 5 -i 5 -w 1s -r 1s -bm Throughput,avgt -tu ms -rf csv -rff mine.csv")
                                .toArray(String[]::new))
                .assertExit(0);

        assertThat(result.err()).contains("-wi is ignored", "-i is ignored", "--scout", "--iteration");
        assertThat(Files.readAllLines(folder.resolve("mine.csv")))
                .hasSize(5)
                .anyMatch(line ->
                        line.equals("Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: length"))
                .anyMatch(line -> line.matches(".*Shapes.params,thrpt,2,1,[\\d.]+,NaN,ops/ms,3"))
                .anyMatch(line -> line.matches(".*Shapes.params,avgt,2,1,0.0+[1-9]\\d{5},NaN,ms/op,3"));
        Lab.run(folder, "compare", "mine.csv", "mine.csv").assertExit(0);
        assertThat(Lab.run(shortest(folder, "Work.quiet -tg 1,2")).assertExit(2).err())
                .contains("@GroupThreads");
    }
}
