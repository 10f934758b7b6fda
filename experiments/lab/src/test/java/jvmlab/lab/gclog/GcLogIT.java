package jvmlab.lab.gclog;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.gclog.analysis.GcLogRecord;
import jvmlab.lab.gclog.analysis.LogSummary;
import jvmlab.lab.gclog.analysis.LogSummary.Cause;
import jvmlab.lab.gclog.view.GcLogPage;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.RunFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Logs of real JVMs, against what the workload is known to do and what the JVM itself counted. */
class GcLogIT {
    private static final long MB = 1 << 20;
    private static final String WAVES = "800 100 6000 4 waves";

    @TempDir
    @SuppressWarnings("NullAway.Init")
    static Path classes;

    @TempDir
    @SuppressWarnings("NullAway.Init")
    Path folder;

    private record Run(LogSummary log, String out) {
        long bytes(Cause cause) {
            return log.promotedByCause().stream()
                    .filter(total -> total.cause() == cause)
                    .mapToLong(LogSummary.CauseTotal::bytes)
                    .sum();
        }
    }

    @BeforeAll
    static void compileTheWorkloadForJava8() {
        Logs.compileForJava8(classes, Churn.class);
    }

    private Run run(Jdk jdk, List<String> logging, String flags, String workload) {
        List<String> arguments = new ArrayList<>(logging);
        arguments.addAll(List.of(flags.split(" ", -1)));
        arguments.addAll(List.of("-Xms160m", "-Xmx160m", "-cp", classes.toString(), Churn.class.getName()));
        arguments.addAll(List.of(workload.split(" ", -1)));
        Exit exit = ChildJvm.run(jdk, arguments, folder, Duration.ofMinutes(3));
        assertThat(exit.ok()).as(exit.err()).isTrue();
        LogSummary log = Logs.readFiles(List.of(folder.resolve("gc.log"))).analysis();
        assertThat(log.reading().notUnderstood()).as("%s", log.reading()).isZero();
        assertThat(log.reading().gaps()).isZero();
        assertThat(log.reading().runCount()).isOne();
        return new Run(log, exit.out());
    }

    private Run run(Jdk jdk, String flags, String workload) {
        return run(jdk, LoggingFlags.of(jdk.feature(), "gc.log"), flags, workload);
    }

    private static Stream<Arguments> on(Collector... collectors) {
        return Lab.jdks().stream()
                .flatMap(jdk -> Stream.of(collectors)
                        .filter(collector -> collector.availableOn(jdk))
                        .map(collector -> Arguments.of(jdk, collector)));
    }

    static Stream<Arguments> stopTheWorld() {
        return on(Collector.SERIAL, Collector.PARNEW, Collector.PARALLEL, Collector.G1);
    }

    static Stream<Arguments> concurrent() {
        return on(Collector.Z, Collector.SHENANDOAH);
    }

    @ParameterizedTest
    @MethodSource("stopTheWorld")
    void countsBytesAndThresholdsAreThoseOfTheJvm(Jdk jdk, Collector collector) {
        Run run = run(jdk, collector.flag() + " -Xmn20m", WAVES + " emptied");
        LogSummary log = run.log();

        assertThat(log.collector()).isEqualTo(collector.label());
        assertThat(run.out()).contains("young=" + log.youngCollections() + System.lineSeparator());
        assertThat(log.fullCollections()).isPositive();
        // What is in eden at the exit is never logged.
        assertThat(log.allocatedBytes()).isBetween(780 * MB, 840 * MB);
        if (collector != Collector.PARALLEL) {
            assertThat(log.thresholds().used()).hasSizeGreaterThan(1);
            long first = collector == Collector.G1 && jdk.feature() > 8 ? 1 : 0;
            assertThat(log.thresholds().reproduced()).isEqualTo(log.youngCollections() - first);
            assertThat(log.thresholds().checked()).isEqualTo(log.thresholds().reproduced());
        }
    }

    @ParameterizedTest
    @MethodSource("stopTheWorld")
    void aPlainLogGivesTheCollections(Jdk jdk, Collector collector) {
        String plain = jdk.feature() == 8 ? "-Xloggc:gc.log" : "-Xlog:gc:file=gc.log:none";
        Run run = run(jdk, List.of(plain), collector.flag() + " -Xmn20m", "400 100 6000 4 waves");

        assertThat(run.log().collector()).isEqualTo(collector.label());
        assertThat(run.out()).contains("young=" + run.log().youngCollections() + System.lineSeparator());
        assertThat(run.log().promotedBytes()).isNull();
        assertThat(Logs.readFiles(List.of(folder.resolve("gc.log"))).page(Format.TEXT))
                .contains(String.join(" ", LoggingFlags.of(jdk.feature(), "gc.log")));
    }

    /** The survivor space is 2 MB, and each of the 25 collections finds 16 MB in eden. */
    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void eachCauseIsToldFromTheOthers(Jdk jdk) {
        String serial = "-XX:+UseSerialGC -Xmn20m -XX:PretenureSizeThreshold=1m -XX:MaxTenuringThreshold=";

        // A new TLAB, or compiled code, can put a large array in eden in spite of PretenureSizeThreshold.
        Run aged = run(jdk, "-Xint -XX:-UseTLAB " + serial + 2, "400 100 100000 10");
        assertThat(aged.bytes(Cause.MAXIMUM_AGE)).isBetween(3 * MB, 5 * MB);
        assertThat(aged.bytes(Cause.LOWERED_THRESHOLD)).isLessThan(3 * MB / 2);
        assertThat(aged.bytes(Cause.SURVIVOR_OVERFLOW)).isZero();
        assertThat(aged.bytes(Cause.DIRECTLY_INTO_OLD)).isCloseTo(20 * MB, withinPercentage(1));
        assertThat(requireNonNull(aged.log().survival().get(0).survived())).isCloseTo(0.01, withinPercentage(5));

        Run lowered = run(jdk, serial + 15, "400 40 10000 0");
        assertThat(lowered.bytes(Cause.LOWERED_THRESHOLD))
                .isBetween(8 * MB, 11 * MB)
                .isEqualTo(lowered.log().promotedBytes());

        Run overflowed = run(jdk, serial + 15, "400 4 10000 0");
        assertThat(overflowed.bytes(Cause.SURVIVOR_OVERFLOW)).isCloseTo(50 * MB, withinPercentage(5));
        assertThat(overflowed.log().overflowCollections())
                .isEqualTo(overflowed.log().youngCollections());
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void g1sEstimatesAreCloseToWhatWasKept(Jdk jdk) {
        // The unused ends of large copy buffers fill old regions too, by an amount that is left to chance.
        String flags = "-XX:+UseG1GC -XX:-ResizePLAB -Xmn20m -XX:MaxTenuringThreshold=1";
        Run run = run(jdk, flags, "800 20 50000 8");

        assertThat(run.log().promotedBytes()).isCloseTo(40 * MB, withinPercentage(15));
        assertThat(run.bytes(Cause.MAXIMUM_AGE)).isCloseTo(40 * MB, withinPercentage(20));
        assertThat(run.bytes(Cause.DIRECTLY_INTO_OLD)).isCloseTo(16 * MB, withinPercentage(20));
    }

    @ParameterizedTest
    @MethodSource("concurrent")
    void concurrentCollectorsGiveCyclesAndThresholds(Jdk jdk, Collector collector) {
        boolean generational = jdk.feature() >= (collector == Collector.Z ? 21 : 25);
        String flags = String.join(" ", collector.flags());
        if (generational && collector == Collector.SHENANDOAH) {
            flags += " -XX:ShenandoahGCMode=generational";
        } else if (generational && jdk.feature() < 23) {
            flags += " -XX:+ZGenerational";
        }
        LogSummary log = run(jdk, flags, "640 100 6000 4 waves").log();

        assertThat(log.collector()).isEqualTo((generational ? "Generational " : "") + collector.label());
        assertThat(log.youngCollections() + log.concurrentCycles() + log.fullCollections())
                .isGreaterThan(2);
        assertThat(log.thresholds().used().isEmpty()).isEqualTo(!generational);
        assertThat(log.promotedBytes() != null).isEqualTo(generational);
        assertThat(log.pauses()).isNotEmpty();
    }

    @Test
    void theCommandPrintsEachFormatAndWritesOnlyWhenAsked() throws IOException {
        Path log = Files.writeString(folder.resolve("my gc.log"), Logs.fixture("g1-17.log"));
        Logs.Read read = Logs.read(Logs.fixture("g1-17.log"));

        JsonNode json = Lab.run(
                        Lab.command(folder, "gclog", "-", "--format", "json").redirectInput(log.toFile()))
                .assertExit(0)
                .json();
        assertThat(json.get("collector").asString()).isEqualTo("G1");
        assertThat(json.get("youngCollections").asInt()).isEqualTo(read.young().size());
        assertThat(json.at("/thresholds/reproduced").asInt())
                .isEqualTo(read.young().size() - 1);
        assertThat(json.get("promotedBytes").asLong()).isPositive();

        assertThat(Lab.run(folder, "gclog", "my gc.log", "--format", "csv")
                        .assertExit(0)
                        .out()
                        .lines())
                .filteredOn(row -> row.contains(",young,") || row.contains(",mixed,"))
                .hasSameSizeAs(read.young());
        assertThat(folder.resolve("jvmlab-runs")).doesNotExist();

        String printed = Lab.run(folder, "gclog", log.toString(), "--format", "md", "--out", "kept")
                .assertExit(0)
                .out();
        GcLogRecord stored = GcLogRecord.load(List.of(RunFolder.existing(folder.resolve("kept"))))
                .get(0);
        assertThat(Format.MD.render(GcLogPage.of(stored, false))).isEqualTo(printed);
        assertThat(stored.toString()).doesNotContain(folder.toString());
    }

    @Test
    void aFileThatIsNoLogIsExit2AndPrintsNoResult() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "GC is slow\n");

        Lab.Result result =
                Lab.run(folder, "gclog", "notes.txt", "--format", "csv").assertExit(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("notes.txt is not a GC log");
    }
}
