package jvmlab.lab.bench.jmh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import jvmlab.lab.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagingTest {
    @TempDir
    Path folder;

    private Path jar(String manifest, String... names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(JarFile.MANIFEST_NAME));
            zip.write(("Manifest-Version: 1.0\n" + manifest + "\n").getBytes(UTF_8));
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(name.getBytes(UTF_8));
            }
        }
        // The JDK writes no name twice, so the second gets its name afterwards.
        return Files.writeString(
                folder.resolve("my.jar"),
                bytes.toString(ISO_8859_1).replace("BenchmarkLis2", "BenchmarkList"),
                ISO_8859_1);
    }

    @Test
    void twoListsOfBenchmarksAreRefused() throws IOException {
        Path jar = jar("", "META-INF/BenchmarkList", "META-INF/BenchmarkLis2");

        assertThatThrownBy(() -> Packaging.check(jar))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("2 different files named META-INF/BenchmarkList", "AppendingTransformer");
    }

    @Test
    void classesForNewerJdksThatNoJvmWouldLoadAreNamed() throws IOException {
        String fast = "META-INF/versions/17/a/Fast.class";

        assertThat(Packaging.check(jar("", fast))).singleElement().asString().contains("a.Fast", "Multi-Release: true");
        assertThat(Packaging.check(jar("Multi-Release: true\n", fast))).isEmpty();
        assertThat(Packaging.check(jar("", "META-INF/versions/9/module-info.class")))
                .isEmpty();
    }
}
