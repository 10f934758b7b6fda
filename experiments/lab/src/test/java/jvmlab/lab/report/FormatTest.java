package jvmlab.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormatTest {
    private static Page page(String... values) {
        var table = new Table(
                Table.fields("name"), Arrays.stream(values).map(List::of).toList());
        return new Page("page", "Page", List.of(table), table, Map.of());
    }

    @Test
    void csvHoldsNoFormula() {
        assertThat(Format.CSV
                        .render(page("=1+1", "@x", "-XX:+UseTLAB", "-1.5", "a,\"b\""))
                        .lines())
                .containsExactly("name", "'=1+1", "'@x", "'-XX:+UseTLAB", "-1.5", "\"a,\"\"b\"\"\"");
    }

    @Test
    void markdownHoldsNoMarkup() {
        assertThat(Format.MD.render(page("a|<b>[c](d)\ne"))).contains("a\\|\\<b\\>\\[c\\](d) e");
    }

    @Test
    void textHoldsNoEscapeCode() {
        assertThat(Format.TEXT.render(page("\u001b[31mred")))
                .doesNotContain("\u001b")
                .contains("red");
    }

    @Test
    void numbersKeepTheirSignificantZeros() {
        assertThat(Numbers.significant(2.5, 3)).isEqualTo("2.50");
        assertThat(Numbers.significant(123_456, 2)).isEqualTo("120000");
        assertThat(Numbers.significant(0.009996, 3)).isEqualTo("0.0100");
    }
}
