package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.stream.IntStream;
import jvmlab.lab.stats.BytesPerOp.Count;
import org.junit.jupiter.api.Test;

class BytesPerOpTest {
    @Test
    void leavesOutWhatEachIterationAllocates() {
        var counts = IntStream.range(0, 8)
                .map(i -> i % 2 == 0 ? 20 + i : 40 + i)
                .mapToObj(ops -> new Count(ops, 1e6 + 24 * ops + (ops % 3 == 0 ? 32 : 0)))
                .toList();
        assertThat(BytesPerOp.of(counts, 1)).hasValue(24);
    }

    @Test
    void withOneOperationAnIterationOnlyLargeFiguresAreKnown() {
        assertThat(BytesPerOp.of(Collections.nCopies(8, new Count(1, 600)), 1)).isEmpty();
        assertThat(BytesPerOp.of(Collections.nCopies(8, new Count(1, 5e6)), 1)).hasValue(5e6);
    }
}
