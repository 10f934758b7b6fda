package jvmlab.lab.bench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Lab;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Roster;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.record.ByteLimit;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.results.Completion;
import jvmlab.lab.stats.RatioVerdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest {
    private static final String HEADER = "Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: n\n";

    @TempDir
    Path folder;

    private static String result(String name, String mode, String unit, String forks) {
        return """
                {"benchmark": "a.B.%s", "mode": "%s", "threads": 1, "jdkVersion": "17.0.1",
                 "primaryMetric": {"score": 7, "scoreError": "NaN", "scoreUnit": "%s", "rawData": %s}}""".formatted(name, mode, unit, forks);
    }

    private static String time(String name, String forks) {
        return result(name, "avgt", "ns/op", forks);
    }

    private Results compare(String old, String current) throws IOException {
        return Compare.of(
                Files.writeString(folder.resolve("old"), old),
                Files.writeString(folder.resolve("new"), current),
                1.05,
                new Gate(1.05, null, 0));
    }

    private static Row.Ratio ratio(Results results) {
        return results.rows().get(1).ratio();
    }

    @Test
    void lessThroughputIsSlowerInAnyUnit() throws IOException {
        Results results = compare(
                "[" + result("m", "thrpt", "ops/s", "[[2000],[2010],[1990]]") + "]",
                "[" + result("m", "thrpt", "ops/ms", "[[1.0],[1.005],[0.995]]") + "]");
        assertThat(ratio(results).estimate()).isCloseTo(2, within(0.001));
        assertThat(ratio(results).verdict()).isEqualTo(RatioVerdict.SLOWER);
        assertThat(results.completion().gateFailed()).isTrue();
    }

    /** Pooled, as JMH does it, these iterations would be far apart. */
    @Test
    void manyIterationsDoNotStandInForForks() throws IOException {
        Results results = compare(
                "[" + time("m", steadyForks(100, 110, 120)) + "]", "[" + time("m", steadyForks(112, 122, 132)) + "]");
        assertThat(ratio(results).verdict()).isEqualTo(RatioVerdict.UNDECIDED);
        assertThat(results.completion().gateFailed()).isFalse();
    }

    private static String steadyForks(int... levels) {
        return IntStream.of(levels)
                .mapToObj(level -> "[" + (level + ",").repeat(199) + level + "]")
                .toList()
                .toString();
    }

    @Test
    void theGateAllowsForTheNumberOfCells() throws IOException {
        String old = time("m", "[[100],[102],[98]]");
        String current = time("m", "[[112],[114],[110]]");
        String others = IntStream.range(0, 50)
                .mapToObj(i -> time("x" + i, "[[9],[10],[11]]"))
                .collect(Collectors.joining(",", ",", "]"));
        assertThat(compare("[" + old + "]", "[" + current + "]").completion().gateFailed())
                .isTrue();
        assertThat(compare("[" + old + others, "[" + current + others)
                        .completion()
                        .gateFailed())
                .isFalse();
    }

    @Test
    void saysWhatTheFilesCannotSupport() throws IOException {
        Results results = compare(
                "[" + time("m", "[[1,1]]") + "," + time("gone", "[[1]]") + "]",
                "[" + time("m", "[[9,9]]").replace("17.0.1", "21.0.2") + "," + time("added", "[[1]]") + "]");
        assertThat(ratio(results).verdict()).isEqualTo(RatioVerdict.UNDECIDED);
        assertThat(ratio(results).low()).isNull();
        assertThat(results.notes().toString()).contains("Too few forks", "Different JDK builds");
        assertThat(results.missing().toString()).contains("Only in old: B.gone", "Only in new: B.added");
    }

    @Test
    void readsHistogramsAndBothNamesOfTheAllocationMetric() throws IOException {
        String histograms = result("m", "sample", "us/op", "[[[[1,3],[5,1]]],[[[2,9]]],[[[2,1]],[[2,1]]]]")
                .replace("rawData", "rawDataHistogram")
                .replaceFirst("}$", ", \"secondaryMetrics\": {\"gc.alloc.rate.norm\": {\"score\": 24}}}");
        Results results = compare("[" + histograms + "]", "[" + histograms.replace("gc.alloc", "·gc.alloc") + "]");
        assertThat(results.rows()).allSatisfy(row -> {
            assertThat(row.measured().score()).isCloseTo(2, within(1e-9));
            assertThat(row.measured().bytesPerOp()).isEqualTo(24);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Score , Unit , Mode , Threads , Samples , Score Error (99.9%) , Param: n , Benchmark\n3.5,us/op,avgt,1,25,0.01,8,a.B.m",
                HEADER + "a.B.m,avgt,1,25,\"3,500000\",\"0,010000\",us/op,8\r\n",
                "\uFEFFNightly run;;\n\nbenchmark;MODE;Threads;Samples;Score;Score Error (99,9%);Unit;Param: n\n;;;\na.B.m;avgt;1;25;3,5;0,01;us/op;8\n\n",
                HEADER + "a.B.m,avgt,1,25,3.5,0.01,us/op,8\na.B.m:gc.count,avgt,1,25,9,NaN,counts,8\n"
            })
    void readsCsvAsPeopleSaveIt(String csv) throws IOException {
        Results results = compare(HEADER + "a.B.m,avgt,1,25,1750.0,5.0,ns/op,8\n", csv);
        assertThat(results.rows()).hasSize(2);
        assertThat(ratio(results).estimate()).isCloseTo(2, within(1e-9));
        assertThat(results.completion().gateFailed()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{}",
                "[{\"benchmark\": ",
                "words",
                HEADER + "a.B.m,avgt,1,25,\"1,750.5\",5,ns/op,8",
                HEADER + "a.B.m,avgt,1"
            })
    void refusesWhatItCannotRead(String text) {
        assertThatThrownBy(() -> compare(text, text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("old");
    }

    @Test
    void publicFilesRaiseNoAlarmAgainstThemselves() throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(Lab.corpus("jmh-results"))) {
            files = all.filter(file -> file.toString().matches(".*\\.(json|csv)"))
                    .toList();
        }
        assertThat(files).isNotEmpty().allSatisfy(file -> {
            Results results = Compare.of(file, file, 1.05, new Gate(1.05, null, 0));
            assertThat(results.completion().gateFailed() || results.completion().someFailed())
                    .isFalse();
            assertThat(results.missing()).isEmpty();
            assertThat(results.rows().stream().map(Row::ratio).filter(Objects::nonNull))
                    .hasSize(results.rows().size() / 2)
                    .allMatch(ratio -> ratio.estimate() == 1
                            && List.of(RatioVerdict.SAME, RatioVerdict.UNDECIDED)
                                    .contains(ratio.verdict()));
        });
    }

    @Test
    void everyListOfJoinedFilesIsRead() throws IOException {
        String first = "[" + time("a", "[[100],[101],[99]]") + "]\n";

        Results results = compare(
                first + "[" + time("b", "[[100],[101],[99]]") + "]",
                first + "[" + time("b", "[[200],[201],[199]]") + "]");

        assertThat(results.rows()).hasSize(4);
        assertThat(results.completion().gateFailed()).isTrue();
    }

    @Test
    void twoResultsOfOneCellAgainstOneAreRefused() {
        String fast = "[" + time("a", "[[100],[101],[99]]") + "]";

        assertThatThrownBy(() -> compare(fast, fast + "[" + time("a", "[[200],[201],[199]]") + "]"))
                .hasMessageContaining("new has 2 results of B.a, and the other side has 1");
    }

    /** These are 1.49 and 1.51 microseconds. */
    @Test
    void roundingInCsvIsNoSlowDown() throws IOException {
        Results results = compare(
                HEADER + "a.B.m,avgt,1,25,0.000001,0.000000,s/op,8",
                HEADER + "a.B.m,avgt,1,25,0.000002,0.000000,s/op,8");

        assertThat(ratio(results).verdict()).isEqualTo(RatioVerdict.UNDECIDED);
        assertThat(results.completion().gateFailed()).isFalse();
        assertThat(results.notes().toString()).contains("six decimals");
    }

    @Test
    void deepNestingAndTextAfterTheListAreNamed() {
        assertThatThrownBy(() -> compare("[".repeat(1100), "[]")).hasMessageContaining("nested more deeply");
        assertThatThrownBy(() -> compare("[" + time("m", "[[1]]") + "]\nDone.", "[]"))
                .hasMessageContaining("at line 3");
    }

    @Test
    void secretParametersAreMaskedAndStillMatchedByValue() throws IOException {
        BinaryOperator<String> with = (password, forks) ->
                time("m", forks).replaceFirst("\\{", "{\"params\": {\"password\": \"" + password + "\"},");
        String quick = with.apply("first", "[[1]]");
        String slow = with.apply("second", "[[9]]");

        Results results = compare("[" + quick + "," + slow + "]", "[" + slow + "," + quick + "]");

        assertThat(results.rows())
                .map(row -> row.params().get("password"))
                .containsExactly("***", "***", "***#2", "***#2");
        assertThat(results.rows().stream().map(Row::ratio).filter(Objects::nonNull))
                .allMatch(ratio -> ratio.estimate() == 1);
    }

    @Test
    void aGateCannotTellFromTooFewForksOrAWideInterval() throws IOException {
        String old = "[" + time("m", "[[100],[101],[99]]") + "]";
        for (String forks : List.of("[[300]]", "[[90],[300],[700]]")) {
            assertThat(compare(old, "[" + time("m", forks) + "]").completion())
                    .isEqualTo(new Completion(false, true, false, List.of()));
        }
        assertThat(compare(old, old).completion()).isEqualTo(Completion.DONE);
    }

    @Test
    void removedAddedAndRenamedBenchmarksAreNamed() throws IOException {
        BinaryOperator<String> in = (type, method) -> time(method, "[[1]]").replace("a.B.", "a." + type + ".");
        Results results = compare(
                List.of(in.apply("B", "kept"), in.apply("Old", "parse"), in.apply("C", "read"), in.apply("D", "gone"))
                        .toString(),
                List.of(in.apply("B", "kept"), in.apply("New", "parse"), in.apply("C", "load"), in.apply("E", "fresh"))
                        .toString());

        assertThat(results.roster())
                .isEqualTo(new Roster(
                        List.of("D.gone"),
                        List.of("E.fresh"),
                        Map.of("a.Old.parse", "a.New.parse", "a.C.read", "a.C.load")));
    }

    @Test
    void bytesAreGatedFromJmhsGcProfiler() throws IOException {
        UnaryOperator<String> with = bytes -> "["
                + time("m", "[[1]]")
                        .replaceFirst(
                                "}$", ", \"secondaryMetrics\": {\"gc.alloc.rate.norm\": {\"score\": " + bytes + "}}}")
                + "]";
        Path old = Files.writeString(folder.resolve("old"), with.apply("0.001"));
        var gate = new Gate(null, new ByteLimit(0, 16), 0);

        assertThat(Compare.of(old, Files.writeString(folder.resolve("more"), with.apply("216")), 1.05, gate)
                        .completion()
                        .gateFailed())
                .isTrue();
        assertThat(Compare.of(old, Files.writeString(folder.resolve("within"), with.apply("16")), 1.05, gate)
                        .completion())
                .isEqualTo(Completion.DONE);
        assertThat(Compare.of(
                                old,
                                Files.writeString(folder.resolve("none"), "[" + time("m", "[[1]]") + "]"),
                                1.05,
                                gate)
                        .completion()
                        .gateUnsure())
                .isTrue();
    }

    @Test
    void aBenchmarkThatANewFileLacksMayHaveFailedAndALimitThatMetNoFigureDoesNotPass() throws IOException {
        String kept = time("m", "[[100],[101],[99]]");

        assertThat(compare("[" + kept + "," + time("threw", "[[1]]") + "]", "[" + kept + "]")
                        .completion()
                        .gateUnsure())
                .isTrue();
        Path file = folder.resolve("new");
        assertThat(Compare.of(file, file, 1.05, new Gate(1.05, new ByteLimit(0.05, 0), 0))
                        .completion()
                        .gateUnsure())
                .isTrue();
    }
}
