package jvmlab.lab.command;

import static jvmlab.lab.bench.BenchRuns.cells;
import static jvmlab.lab.bench.BenchRuns.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsIT {
    private static final String URL = "-Ddb.url=postgres://app:Urlpw77@db/shop";

    @TempDir
    Path folder;

    /** The folder holds stdout and stderr too. */
    private void assertNowhere(String... secrets) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSizeGreaterThan(4)
                    .allSatisfy(file -> assertThat(Stream.of(secrets).filter(Files.readString(file)::contains))
                            .as("in %s", file)
                            .isEmpty());
        }
    }

    private List<String> bytesByToken(String password) {
        Lab.Result result = Lab.run(shortest(
                        folder,
                        "Login --out run -p apiToken=Tok1,Tok222 --compare apiToken"
                                + " --variant \"live='-Ddb.password=" + password + "' " + URL + "\""))
                .assertExit(3);
        assertThat(cells(result, "rejected").get(0).get("reason").asString()).contains("no login with ***");
        return cells(result, "sized").stream()
                .map(cell -> cell.at("/params/apiToken").asString() + " "
                        + Math.round(cell.get("bytesPerOp").asDouble()))
                .toList();
    }

    @Test
    void forksGetTheRealValuesAndResumeNoticesAChange() throws IOException {
        assertThat(bytesByToken("Pw1 Pw2")).containsExactly("*** " + (16 + 8 * 11), "***#2 " + (16 + 8 * 13));
        assertThat(bytesByToken("Pw1 Pw2x")).containsExactly("*** " + (16 + 8 * 12), "***#2 " + (16 + 8 * 14));
        Lab.run(folder, "compare", "run", "run/jmh-result.json").assertExit(0);

        assertNowhere("Pw1", "Pw2", "Tok1", "Tok222", "Urlpw77");
    }

    @Test
    void otherCommandsAndErrorsMaskThemToo() throws IOException {
        String flags = "--flags=-Ddb.password=Pw1 " + URL;
        Lab.run(folder, "layout", "Long", "--mode=default", flags, "--out=run").assertExit(0);
        Lab.run(folder, "claims", "lazy-load", flags, "--out=run").assertExit(0);
        Lab.run(folder, "claims", flags + " -Xmx12q", "--debug").assertExit(2);
        Lab.run(folder, "bench", "-Ddb.password=Pw1").assertExit(2);

        assertNowhere("Pw1", "Urlpw77");
        assertThat(folder.resolve("run/README.md")).content().contains("-Ddb.password=***");
        assertThat(Lab.run(folder, "layout", "Long", "--mode=default", flags, "--show-secrets")
                        .out())
                .contains("Pw1");
    }

    @Test
    void aCopyOfAnEarlierReleasesRecordIsMasked(@TempDir Path earlier) throws IOException {
        Lab.run(earlier, "layout", "Long", "--mode=default", "--flags=-Ddb.password=Pw1", "--show-secrets", "--out=run")
                .assertExit(0);
        assertThat(earlier.resolve("run/README.md")).content().contains("Pw1");

        Lab.run(folder, "report", earlier.resolve("run").toString(), "--out=copy")
                .assertExit(0);
        Lab.run(folder, "report", earlier.resolve("run").toString(), "--out=copy")
                .assertExit(0);

        assertNowhere("Pw1");
    }
}
