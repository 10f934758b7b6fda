package jvmlab.lab.bench;

import static jvmlab.lab.bench.BenchRuns.await;
import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.records;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongRunsIT {
    private static final String MATRIX = "Shapes.params -p length=1,2,3 --variant a= --variant b=-Xmn8m ";

    @TempDir
    Path folder;

    private static Process start(ProcessBuilder command) throws Exception {
        return command.redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    /** A process that has ended but that nothing has waited for has no command any more. */
    private static boolean running(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noJvmOutlivesARunThatIsStopped(boolean killed) throws Exception {
        Process lab = start(shortest(folder, "Broken.hangs --timeout 10m"));
        await(() -> Files.exists(folder.resolve("hanging")));
        List<ProcessHandle> children = lab.descendants().toList();
        assertThat(children).hasSize(2).allMatch(LongRunsIT::running);
        (killed ? lab.destroyForcibly().toHandle() : lab.toHandle()).destroy();
        await(() -> children.stream().noneMatch(LongRunsIT::running));
    }

    @Test
    void runsKeepOutOfEachOthersWay() throws Exception {
        Process first = start(shortest(folder, "Broken.hangs --timeout 10m --out run"));
        try {
            await(() -> Files.exists(folder.resolve("hanging")));
            assertThat(Lab.run(shortest(folder, "Broken.works --out run"))
                            .assertExit(2)
                            .err())
                    .contains("Another jvmlab is writing to run");
            Path err = folder.resolve("second.txt");
            Process second = shortest(folder, "Broken.works --out other")
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(err.toFile())
                    .start();
            await(() -> Files.readString(err).contains("Waiting"));
            assertThat(folder.resolve("other/records/bench")).doesNotExist();
            first.destroy();
            assertThat(second.waitFor()).isZero();
        } finally {
            first.destroy();
        }
    }

    @Test
    void aKilledRunResumesAndShardsMergeToTheSameCells() throws Exception {
        Path run = folder.resolve("run");
        Process lab = start(shortest(folder, MATRIX + "--out run"));
        await(() -> records(run).size() >= 2);
        lab.destroyForcibly().waitFor();
        Map<String, String> before = records(run);
        assertThat(Lab.run(folder, "report", "run").assertExit(3).err()).contains("The run is not finished");

        Lab.Result whole = Lab.run(shortest(folder, MATRIX + "--out run")).assertExit(0);
        assertThat(cells(whole, "params"))
                .hasSize(6)
                .allMatch(cell -> cell.get("forks").asInt() == 3);
        assertThat(records(run).entrySet()).hasSize(3).containsAnyElementsOf(before.entrySet());
        assertThat(Lab.run(shortest(folder, MATRIX + "--out run")).out())
                .as("nothing is measured again")
                .isEqualTo(whole.out());

        List<String> parallel = new ArrayList<>(List.of("parallel", "--will-cite", "--quote", "--jobs", "2"));
        assumeTrue(System.getenv("CI") != null || onPath("parallel"), "needs GNU parallel");
        parallel.addAll(shortest(folder, MATRIX + "--shard {}/2 --out shard-{}").command());
        parallel.addAll(List.of(":::", "1", "2"));
        Lab.run(new ProcessBuilder(parallel).directory(folder.toFile())).assertExit(0);
        assertThat(identities(Lab.run(folder, "report", "shard-2", "shard-1", "--out", "merged", "--format", "json")
                        .assertExit(0)))
                .isEqualTo(identities(whole));
        assertThat(Lab.run(folder, "report", "shard-1").assertExit(3).err()).contains("Missing shards: 2/2");
    }

    private static boolean onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, program)));
    }

    private static List<String> identities(Lab.Result result) {
        return cells(result, "").stream()
                .map(cell -> List.of(
                                cell.get("params"),
                                cell.get("variant"),
                                cell.get("status"),
                                cell.at("/ratio/baseline"),
                                Math.round(cell.get("bytesPerOp").asDouble()))
                        .toString())
                .toList();
    }

    @Test
    void aChangedJarOrFlagIsMeasuredAgain() throws Exception {
        Path jar = Files.copy(UserJar.current(), folder.resolve("user.jar"));
        assertThat(bytes(jar, "")).isEqualTo(24);
        assertThat(bytes(jar, "-XX:ObjectAlignmentInBytes=16")).isEqualTo(32);
        Files.write(
                jar,
                Files.readAllBytes(
                        UserJar.build("user", "newest", source -> source.replace("new long[1]", "new long[3]"))));
        assertThat(bytes(jar, "")).isEqualTo(40);
        assertThat(records(folder.resolve("run"))).as("old records are kept").hasSize(3);
    }

    private long bytes(Path jar, String flags) {
        Lab.Result result = Lab.run(shortest(folder, jar, "Shapes.twoOps --out run --variant v=" + flags))
                .assertExit(0);
        assertThat(cells(result, "")).hasSize(1);
        return Math.round(cells(result, "").get(0).get("bytesPerOp").asDouble());
    }
}
