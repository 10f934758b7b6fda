package jvmlab.lab.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import jvmlab.claim.Claim;
import jvmlab.claim.Topic;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Bundled;
import jvmlab.lab.jvm.Collector;
import org.junit.jupiter.api.Test;

/** Not a unit test, because the probes are read from their packaged jar. */
class CatalogueIT {
    private static final List<Entry> ALL = Catalogue.all();

    @Test
    void everyClaimIsWellFormed() {
        List<String> collectors =
                Arrays.stream(Collector.values()).map(Collector::label).toList();
        assertThat(Stream.concat(
                        ALL.stream().map(Entry::id),
                        Arrays.stream(Topic.values()).map(Topic::label)))
                .doesNotHaveDuplicates();
        assertThat(ALL).isNotEmpty().allSatisfy(entry -> {
            Claim claim = entry.claim();
            assertThat(claim.id()).matches("[a-z0-9]+(-[a-z0-9]+)*");
            assertThat(List.of(claim.statement(), claim.truth(), claim.control()))
                    .allMatch(text -> text.endsWith("."));
            assertThat(Arrays.stream(claim.except()).flatMap(except -> Stream.of(except.collectors())))
                    .isSubsetOf(collectors);
            assertThatCode(() -> Bundled.jars(claim.libraries())).doesNotThrowAnyException();
            assertThat(Path.of("../..", entry.source())).exists();
        });
    }

    @Test
    void theIdsAndTopicsAreThoseOfTheCorpus() throws IOException {
        List<String> listed = Files.readAllLines(Lab.corpus("claims.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", 3))
                .map(fields -> fields[1] + " " + fields[0])
                .toList();

        assertThat(ALL)
                .extracting(entry -> entry.claim().topic().label() + " " + entry.id())
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void idsAndTopicsCanBeMixed() {
        assertThat(Catalogue.select(List.of("unloading", "lazy-load", "app-classes-stay")))
                .extracting(Entry::id)
                .startsWith("lazy-load", "app-classes-stay")
                .contains("tomcat-reload-unloads")
                .doesNotContain("parent-first")
                .doesNotHaveDuplicates();
    }

    @Test
    void theLibrariesOfProbesAreNotOnTheLabsClassPath() throws IOException {
        try (var jar = new ZipFile(System.getProperty("jvmlab.jar"))) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .noneMatch(name ->
                            name.matches("(org/(apache/catalina|springframework|postgresql)|jvmlab/probes)/.*"));
        }
    }
}
