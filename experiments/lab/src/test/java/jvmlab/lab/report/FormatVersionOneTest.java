package jvmlab.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Json;
import jvmlab.lab.Progress;
import jvmlab.lab.command.Feature;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The fixture is a real run with a record of every kind. It never changes: every later release has to open it. */
class FormatVersionOneTest {
    private final Report report =
            new Report(Feature.all(), List.of(RunFolder.existing(Path.of("src/test/resources/format-1"))));

    @Test
    void everyKindOfRecordOpensWithItsValues() {
        JsonNode json = Json.MAPPER.valueToTree(report.whole().json());
        assertThat(json.get("missing")).isEmpty();
        assertThat(json.get("cells").findValues("bytesPerOp"))
                .map(bytes -> Math.round(bytes.asDouble()))
                .containsExactly(0L, 24L);
        assertThat(json.at("/cells/1/ratio/verdict").asString()).isEqualTo("slower");
        assertThat(json.get("layouts"))
                .map(layout -> layout.get("mode").asString() + " " + layout.get("size"))
                .containsExactly("default 48", "uncompressed 64");
        assertThat(json.get("experiments"))
                .map(experiment -> experiment.get("observed").asInt())
                .containsExactly(1, 2, 4, 16);
        assertThat(json.get("claims"))
                .map(claim ->
                        claim.get("id").asString() + " " + claim.get("verdict").asString())
                .containsExactly("lazy-load holds");
        assertThat(json.at("/gclogs/0/collector").asString()).isEqualTo("Serial");
        assertThat(json.at("/gclogs/0/thresholds/reproduced").asInt()).isPositive();
    }

    @Test
    void itsPagesCanBeWritten(@TempDir Path folder) {
        try (var out = new RunWriter(folder, Progress.NONE)) {
            assertThat(report.write(out)).content().contains("Escape.local", "HashMap", "lazy-load");
        }
    }
}
