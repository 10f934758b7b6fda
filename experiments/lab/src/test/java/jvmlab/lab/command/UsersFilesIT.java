package jvmlab.lab.command;

import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a production command line names is touched, and no file of the user's is replaced. */
@DisabledOnOs(OS.WINDOWS)
class UsersFilesIT {
    private static final List<String> FILES =
            List.of("gc.log", "vm.log", "app.jfr", "app.jsa", "classes.lst", "hs_err.log");

    @TempDir
    Path folder;

    private Path production;

    @BeforeEach
    void createTheFilesOfAService() throws IOException {
        production = Files.createDirectory(folder.resolve("production"));
        for (String name : FILES) {
            Files.writeString(production.resolve(name), "precious");
        }
    }

    private String productionLine(Jdk jdk) {
        return ("-XX:+UnlockDiagnosticVMOptions -XX:+LogVMOutput -XX:LogFile=@/vm.log -XX:DumpLoadedClassList=@/classes.lst"
                        + " -XX:ErrorFile=@/hs_err.log '-XX:OnError=touch @/restarted'"
                        + " -XX:+HeapDumpOnOutOfMemoryError -XX:HeapDumpPath=@"
                        + (jdk.feature() == 8 ? " -Xloggc:@/gc.log" : " -Xlog:gc*:file=@/gc.log:time:filecount=2")
                        + (jdk.feature() >= 17
                                ? " -XX:StartFlightRecording=filename=@/app.jfr -XX:ArchiveClassesAtExit=@/app.jsa"
                                : ""))
                .replace("@", production.toString());
    }

    private void assertUntouched() {
        assertThat(production.toFile().list()).containsExactlyInAnyOrderElementsOf(FILES);
        FILES.forEach(name -> assertThat(production.resolve(name)).hasContent("precious"));
    }

    static List<Jdk> oldestAndNewest() {
        return Stream.of(Lab.jdks().get(0), Lab.jdks().get(Lab.jdks().size() - 1))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("oldestAndNewest")
    void layout(Jdk jdk) {
        Lab.Result result = Lab.run(
                folder, "layout", "Long", "--mode=default", "--jdk=" + jdk.feature(), "--flags=" + productionLine(jdk));

        assertUntouched();
        assertThat(result.assertExit(0).err()).contains("no JVM gets", "gc.log");
    }

    @Test
    void claimsWithTheLineInAFileOfFlags() throws IOException {
        Path options = Files.writeString(
                folder.resolve("jvm.options"),
                productionLine(Jdks.select(List.of()).get(0)));

        Lab.Result result = Lab.run(folder, "claims", "heap-oom-dump", "--flags=-XX:VMOptionsFile=" + options);

        assertUntouched();
        assertThat(result.assertExit(0).out()).contains("The probes ran without", "holds");
    }

    /** One of the benchmarks crashes its JVM, which is when OnError would run. */
    @ParameterizedTest
    @MethodSource("oldestAndNewest")
    void bench(Jdk jdk) {
        ProcessBuilder command = shortest(folder, "Broken.(works|crashes) --jdk " + jdk.feature());
        command.command().add("--variant=live=" + productionLine(jdk));

        Lab.Result result = Lab.run(command);

        assertUntouched();
        assertThat(cells(result.assertExit(3), "crashes").get(0).get("reason").asString())
                .contains("crashed");
        assertThat(cells(result, "works").get(0).get("score").asDouble()).isPositive();
        assertThat(result.err()).contains("temporary ones take the place");
    }

    @Test
    void benchReplacesItsOwnExportAndNoOther() throws IOException {
        Path run = Files.createDirectory(folder.resolve("run"));
        Path export = Files.writeString(run.resolve("jmh-result.json"), "last night's");

        assertThat(Lab.run(shortest(folder, "Broken.works --out run"))
                        .assertExit(0)
                        .err())
                .contains("jmh-result-2.json");
        assertThat(export).hasContent("last night's");

        // The folder as format version 1 began, with an export that is not among the listed files.
        Files.move(run.resolve("jmh-result-2.json"), export, StandardCopyOption.REPLACE_EXISTING);
        Lab.run(shortest(folder, "Traps.local --out run")).assertExit(0);
        Lab.run(folder, "report", "run").assertExit(0);
        assertThat(export).content().contains("Traps.local");
    }
}
