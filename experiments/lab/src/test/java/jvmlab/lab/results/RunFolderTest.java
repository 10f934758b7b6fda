package jvmlab.lab.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunFolderTest {
    record Note(String text) {}

    @TempDir
    Path path;

    @Test
    void aWriteThatWasCutOffIsNotARecord() {
        var folder = new RunFolder(path);
        folder.save("note", "a", new Note("ä"));
        folder.write("records/note/b.json.partial", "{\"formatV");
        assertThat(folder.loadAll("note", Note.class)).containsExactly(new Note("ä"));
    }

    @Test
    void packedRecordsAreReadAndCopiedButNeverChanged(@TempDir Path packed, @TempDir Path copy) {
        new RunFolder(path).save("note", "a", new Note("ä"));
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "-cMf", packed + "/records.zip", "-C", path.toString(), "records");

        var folder = RunFolder.existing(packed);
        assertThat(folder.loadAll("note", Note.class)).containsExactly(new Note("ä"));
        assertThatThrownBy(() -> folder.save("note", "b", new Note("b"))).hasMessageContaining("records.zip");
        assertThat(Merge.copy(List.of(folder), new RunFolder(copy))).isTrue();
        assertThat(new RunFolder(copy).load("note", "a", Note.class)).contains(new Note("ä"));
    }

    @Test
    void aDamagedArchiveIsNamed() {
        new RunFolder(path).write("records.zip", "cut off");
        assertThatThrownBy(() -> RunFolder.existing(path)).hasMessageContaining("records.zip is damaged");
    }

    @Test
    void aNewerFormatIsRefused() {
        var folder = new RunFolder(path);
        folder.write("records/note/a.json", "{\"formatVersion\": 2, \"text\": \"x\"}");
        assertThatThrownBy(() -> folder.loadAll("note", Note.class))
                .hasMessageContaining("format version 2")
                .hasMessageContaining("newer jvmlab");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -javaagent:/home/app/lib/a.jar=x      | -javaagent:.../a.jar=x
            -Xlog:gc:file=/var/log/app/gc.log     | -Xlog:gc:file=.../gc.log
            -Dp=/a/b/c.jar:/d/e/f.jar             | -Dp=.../c.jar:.../f.jar
            C:\\Users\\My Data\\x.txt not found   | .../x.txt not found
            -XX:CompileCommand=inline,java/a/B.c  | -XX:CompileCommand=inline,java/a/B.c
            --add-opens=java.base/java.lang=X     | --add-opens=java.base/java.lang=X
            """)
    void absolutePathsLoseTheirFolders(String text, String stored) {
        assertThat(Anonymous.text(text)).isEqualTo(stored);
    }
}
