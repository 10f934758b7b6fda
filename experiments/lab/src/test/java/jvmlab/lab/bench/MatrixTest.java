package jvmlab.lab.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jvmlab.lab.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class MatrixTest {
    @TempDir
    Path folder;

    private Matrix read(String yaml) throws IOException {
        return Matrix.read(Files.writeString(folder.resolve("m.yaml"), yaml).toString());
    }

    @Test
    void namesAndValuesStayAsTheyWereWritten() throws IOException {
        Matrix matrix = read("""
                \uFEFF# saved on Windows
                Comparisons:
                  - benchmarks: Parse
                    params: {size: [010, 1.50, no], mode: fast}
                    variants:
                      on:
                      off: -XX:-UseTLAB '-Da=b c'
                      listed: [-Xmn64m, -Xss1m]
                    quick: {variants: [on], params: {size: 1}}
                """.replace("\n", "\r\n"));
        Selection selection = matrix.selections().get(0);
        assertThat(selection.params()).isEqualTo(Map.of("size", List.of("010", "1.50", "no"), "mode", List.of("fast")));
        assertThat(selection.variants())
                .containsExactly(
                        Map.entry("on", List.of()),
                        Map.entry("off", List.of("-XX:-UseTLAB", "-Da=b c")),
                        Map.entry("listed", List.of("-Xmn64m", "-Xss1m")));
        assertThat(matrix.quick().get(0).variants()).containsOnlyKeys("on");
        assertThat(matrix.quick().get(0).params()).containsEntry("size", List.of("1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            comparisons: [{varients: {a: b}}]            | Did you mean `variants`?
            comparisons: [{variants: {a: -Da, a: -Db}}]  | Duplicate field 'a'
            comparisons: [{variants: [a]}]               | `comparisons.variants` has the wrong form
            comparisons: [{benchmarks: '('}]             | not a regular expression
            comparisons: [{params: {a: []}}]             | the parameter a needs a value
            comparisons: [{threads: 0}]                  | thread count
            comparisons: []                              | at least one
            comparisons: [                               | line 1
            just words                                   | a list under `comparisons`
            ""                                           | a list under `comparisons`
            """)
    void aMistakeIsNamed(String yaml, String message) {
        assertThatThrownBy(() -> read(yaml))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("m.yaml")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @FieldSource("jvmlab.lab.bench.Matrix#BUILT_IN")
    void eachBuiltInMatrixHasAQuickPart(String name) {
        assertThat(Matrix.read(name).quick()).isNotEmpty();
    }
}
