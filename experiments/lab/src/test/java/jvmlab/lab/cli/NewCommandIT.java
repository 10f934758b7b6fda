package jvmlab.lab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import jvmlab.lab.Lab;
import jvmlab.lab.command.Feature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds the example of docs/architecture.md against the jar, with its one registration, and uses it. */
class NewCommandIT {
    private static final Pattern SOURCE = Pattern.compile(
            "^```java\\n(.*?^public (?:final class|record) (\\w+).*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

    @TempDir
    Path folder;

    private Lab.Result run(String... arguments) {
        ProcessBuilder command = Lab.command(folder, arguments);
        int jar = command.command().indexOf("-jar");
        command.command().set(jar, "-cp");
        command.command().set(jar + 1, System.getProperty("jvmlab.jar") + File.pathSeparator + "classes");
        command.command().add(jar + 2, Main.class.getName());
        return Lab.run(command);
    }

    @Test
    void theExampleIsACommandThatStoresMasksAndReports() throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve(Feature.class.getName()), "jvmlab.lab.heapsize.view.HeapSizeFeature");
        List<String> javac =
                new ArrayList<>(List.of("-cp", System.getProperty("jvmlab.jar"), "-d", classes.toString()));
        for (MatchResult source : SOURCE.matcher(Files.readString(Path.of("../../docs/architecture.md")))
                .results()
                .toList()) {
            javac.add(Files.writeString(folder.resolve(source.group(2) + ".java"), source.group(1))
                    .toString());
        }
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, javac.toArray(String[]::new)))
                .isZero();

        assertThat(run("heapsize", "--flags=-Xmx64m -Dtoken=t0ken -Xloggc:gc.log", "--out=run")
                        .assertExit(0)
                        .out())
                .contains("67108864");
        run("heapsize", "--flags=-Xmx128m", "--out=run").assertExit(0);

        assertThat(run("report", "run", "--format=json").json().get("heapSizes").findValuesAsString("maxHeapBytes"))
                .containsExactlyInAnyOrder("67108864", "134217728");
        assertThat(folder.resolve("run/index.html"))
                .content()
                .contains("Heap size", "-Dtoken")
                .doesNotContain("t0ken");
        assertThat(folder.resolve("gc.log")).doesNotExist();
    }
}
