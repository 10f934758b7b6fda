package jvmlab.lab.command;

import static jvmlab.lab.bench.BenchRuns.await;
import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.records;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import jvmlab.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class EarlierResultsIT {
    private static final Path LOGS =
            Path.of("src/test/resources/jvmlab/lab/gclog").toAbsolutePath();

    @TempDir
    Path folder;

    private JsonNode report() {
        return Lab.run(folder, "report", "run", "--format=json").assertExit(0).json();
    }

    @Test
    void eachCollectorAndEachLogStays() throws IOException {
        for (String collector : List.of("G1", "Serial", "G1")) {
            Lab.run(folder, "tenuring", "ageing", "--collector", collector, "--out=run")
                    .assertExit(0);
        }
        for (String log : List.of("g1-17.log", "serial-11.log", "g1-17.log")) {
            Files.copy(LOGS.resolve(log), folder.resolve("gc.log"), StandardCopyOption.REPLACE_EXISTING);
            Lab.run(folder, "gclog", "gc.log", "--out=run").assertExit(0);
        }

        JsonNode report = report();
        assertThat(report.get("experiments").findValuesAsString("collector"))
                .hasSize(8)
                .containsOnly("G1", "Serial");
        assertThat(report.get("gclogs"))
                .map(log -> log.get("collector").asString())
                .containsExactlyInAnyOrder("G1", "Serial");
    }

    private FileChannel locked(String name) throws IOException {
        FileChannel file = FileChannel.open(folder.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        file.lock();
        return file;
    }

    @Test
    void everyCommandThatWritesRespectsTheFoldersLock() throws IOException {
        String log = LOGS.resolve("g1-17.log").toString();
        Lab.run(folder, "gclog", log, "--out=run").assertExit(0);

        try (FileChannel lock = locked("run/.lock")) {
            assertThat(lock.isOpen()).isTrue();
            assertThat(Lab.run(folder, "gclog", log, "--out=run").assertExit(2).err())
                    .contains("Another jvmlab");
            assertThat(Lab.run(folder, "report", "run").assertExit(2).err()).contains("Another jvmlab");
        }
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"bench", "bench --dry-run", "layout", "claims", "tenuring", "run"})
    void noJvmStartsWhileAnotherRunHasTheMachine(String command) throws Exception {
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\ntouch '" + folder + "/started'\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        Path err = folder.resolve("err");
        Process waiting;

        try (FileChannel lock = locked("jvmlab.lock")) {
            waiting = Lab.command(folder, (command + " --jdk=jdk").split(" "))
                    .redirectError(err.toFile())
                    .start();
            await(() -> !waiting.isAlive() || Files.readString(err).contains("Waiting"));
            assertThat(lock.isOpen()).isTrue();
            assertThat(folder.resolve("started")).doesNotExist();
        }
        waiting.waitFor();
        assertThat(folder.resolve("started")).exists();
    }

    private long bytes() {
        return Math.round(cells(
                        Lab.run(shortest(folder, "Login.sized --out run --variant v=-XX:VMOptionsFile=options"))
                                .assertExit(0),
                        "sized")
                .get(0)
                .get("bytesPerOp")
                .asDouble());
    }

    @Test
    void anEditedFileOfFlagsIsMeasuredAgain() throws IOException {
        Files.writeString(folder.resolve("options"), "-Ddb.password=a");
        assertThat(bytes()).isEqualTo(24);
        Files.writeString(folder.resolve("options"), "-Ddb.password=abc");
        assertThat(bytes()).isEqualTo(40);
    }

    @Test
    void anEditedFileThatAFlagNamesIsMeasuredAgainAndAnUneditedOneIsNot() throws IOException {
        for (String command : List.of("quiet", "quiet", "quiet\nexclude Absent.method")) {
            Files.writeString(folder.resolve("commands"), command + "\n");
            Lab.run(shortest(folder, "Broken.works --out run --variant v=-XX:CompileCommandFile=commands"))
                    .assertExit(0);
        }

        assertThat(records(folder.resolve("run"))).hasSize(2);
    }

    @Test
    void aDamagedRecordIsSetAsideAndMeasuredAgain() throws IOException {
        Lab.run(shortest(folder, "Broken.works --out run")).assertExit(0);
        String name = records(folder.resolve("run")).keySet().iterator().next();
        Path record = Files.writeString(folder.resolve("run/records/bench").resolve(name), "{\"formatVersion\":1}");

        assertThat(Lab.run(folder, "report", "run").assertExit(2).err())
                .contains(name + " is damaged", "Remove that file");
        assertThat(Lab.run(shortest(folder, "Broken.works --out run"))
                        .assertExit(0)
                        .err())
                .contains(name + ".damaged");
        assertThat(record.resolveSibling(name + ".damaged")).exists();
        assertThat(report().at("/cells/0/score").asDouble()).isPositive();
    }
}
