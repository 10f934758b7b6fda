package jvmlab.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.command.Feature;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.RunFolder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Damages each field of each real record in turn. The report must then open, or name the file; it must never crash. */
class DamagedRecordsTest {
    private static final Path FIXTURE = Path.of("src/test/resources/format-1");

    static List<Path> records() throws IOException {
        try (Stream<Path> files = Files.walk(FIXTURE)) {
            return files.filter(Files::isRegularFile)
                    .map(FIXTURE::relativize)
                    .sorted()
                    .toList();
        }
    }

    /** Of a list, only the first item. */
    private static Stream<JsonPointer> places(JsonNode node, JsonPointer at) {
        Stream<JsonPointer> children = node.isArray()
                ? Stream.of(at.appendIndex(0)).filter(first -> !node.isEmpty())
                : node.propertyStream().map(field -> at.appendProperty(field.getKey()));
        return children.flatMap(child -> Stream.concat(Stream.of(child), places(node.at(child.last()), child)));
    }

    private static List<JsonNode> damaged(JsonNode record, JsonPointer place) {
        List<JsonNode> versions = new ArrayList<>();
        for (JsonNode value :
                List.of(NullNode.getInstance(), Json.MAPPER.createArrayNode(), Json.MAPPER.missingNode())) {
            JsonNode copy = record.deepCopy();
            if (copy.at(place.head()) instanceof ObjectNode object) {
                object.remove(place.last().getMatchingProperty());
                if (!value.isMissingNode()) {
                    object.set(place.last().getMatchingProperty(), value);
                }
            } else {
                ArrayNode list = (ArrayNode) copy.at(place.head());
                list.remove(0);
                if (!value.isMissingNode()) {
                    list.insert(0, value);
                }
            }
            versions.add(copy);
        }
        return versions;
    }

    @ParameterizedTest
    @MethodSource("records")
    void aReportOpensOrNamesTheFile(Path name, @TempDir Path folder) throws IOException {
        for (Path record : records()) {
            if (record.equals(name) || record.toString().matches(".*(bench|claims).*")) {
                Files.createDirectories(folder.resolve(record).getParent());
                Files.copy(FIXTURE.resolve(record), folder.resolve(record));
            }
        }
        JsonNode record = Json.MAPPER.readTree(FIXTURE.resolve(name).toFile());
        Set<String> crashes = new TreeSet<>();
        int refused = 0;
        for (JsonPointer place : places(record, JsonPointer.empty()).toList()) {
            for (JsonNode version : damaged(record, place)) {
                Files.writeString(folder.resolve(name), version.toString());
                try {
                    Page page = new Report(Feature.all(), List.of(new RunFolder(folder))).whole();
                    assertThat(Format.TEXT.render(page)).isNotBlank();
                } catch (InputException e) {
                    assertThat(e).hasMessageContaining(name.getFileName() + " is damaged");
                    refused++;
                } catch (RuntimeException e) {
                    crashes.add(place + ": " + e);
                }
            }
        }

        assertThat(crashes).isEmpty();
        assertThat(refused).isPositive();
    }
}
