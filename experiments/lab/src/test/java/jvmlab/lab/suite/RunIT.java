package jvmlab.lab.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The quick run as a user first meets it: the jar alone, in a folder with spaces, where numbers have commas. */
class RunIT {
    @Test
    void everyKindOfExperimentEndsInOneReport(@TempDir Path temporary) throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("my lab"));
        String built = System.getProperty("jvmlab.jar");
        Files.copy(Path.of(built), folder.resolve("jvmlab.jar"));
        ProcessBuilder command = Lab.command(folder, "run", "--forks=3", "--format=json", "--out=first run");
        command.command().replaceAll(word -> word.equals(built) ? "jvmlab.jar" : word);
        command.command().addAll(1, List.of("-Duser.language=de", "-Duser.country=DE"));

        Lab.Result result = Lab.run(command).assertExit(0);

        JsonNode json = result.json();
        assertThat(json.get("cells"))
                .isNotEmpty()
                .allMatch(cell -> cell.get("status").asString().equals("ok"));
        assertThat(json.get("cells"))
                .filteredOn(cell -> cell.get("benchmark").asString().endsWith(".Escape.local"))
                .map(cell -> cell.get("variant").asString() + " "
                        + Math.round(cell.get("bytesPerOp").asDouble()))
                .containsExactly("on 0", "off 24", "no-scalar-replacement 24");
        for (String kind : List.of("layouts", "experiments", "claims")) {
            assertThat(json.get(kind)).as(kind).isNotEmpty();
        }
        assertThat(result.err()).contains("index.html").doesNotContain("\u001b", "\r");
        assertThat(folder.resolve("first run/index.html")).content().contains("Delegation", "Tenuring", "lazy-load");
        assertThat(folder.resolve("first run/delegation.md"))
                .content()
                .containsPattern("\\d\\.\\d")
                .doesNotContainPattern("\\d,\\d");
    }
}
