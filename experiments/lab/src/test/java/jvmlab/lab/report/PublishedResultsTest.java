package jvmlab.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Json;
import jvmlab.lab.Progress;
import jvmlab.lab.command.Feature;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The published pages are what today's code makes of the published records. */
class PublishedResultsTest {
    private static final Path RESULTS = Path.of("../../results");
    private static final Report REPORT = new Report(Feature.all(), List.of(RunFolder.existing(RESULTS)));

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static List<String> pages(Path folder) throws IOException {
        return files(folder).stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> name.matches(".*\\.(md|csv|html)"))
                .sorted()
                .toList();
    }

    @Test
    void thePagesFollowFromTheRecords(@TempDir Path again) throws IOException {
        try (var out = new RunWriter(again, Progress.NONE)) {
            REPORT.write(out);
        }

        assertThat(pages(RESULTS)).isEqualTo(pages(again));
        for (String page : pages(again)) {
            assertThat(Files.mismatch(RESULTS.resolve(page), again.resolve(page)))
                    .as("the first byte at which results/%s is stale; run `scripts/jvmlab report results`", page)
                    .isNegative();
        }
    }

    @Test
    void everyKindOfExperimentIsThereOnEveryJdk() {
        JsonNode json = Json.MAPPER.valueToTree(REPORT.whole().json());

        assertThat(json.get("missing")).isEmpty();
        assertThat(REPORT.completion().someFailed()).isFalse();
        for (String kind : List.of("cells", "layouts", "experiments", "claims")) {
            assertThat(json.get(kind)
                            .valueStream()
                            .map(row -> row.get("jdk").asInt())
                            .distinct())
                    .as(kind)
                    .containsExactlyInAnyOrder(8, 11, 17, 21, 25);
        }
    }

    @Test
    void theyStayUnderFiveMegabytes() throws IOException {
        assertThat(files(RESULTS).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThan(5_000_000);
    }
}
