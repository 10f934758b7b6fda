package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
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

    /** Short and long by turns, with 4,000 bytes of the harness in each, and {@code extra} in one of them. */
    private static List<Count> iterations(double operations, double bytesPerOp, int at, double extra) {
        return IntStream.range(0, 8)
                .mapToObj(i -> {
                    double done = operations * (1 + i % 2) + i;
                    return new Count(done, done * bytesPerOp + 4000 + 32 * (i % 3) + (i == at ? extra : 0));
                })
                .toList();
    }

    @Test
    void leavesOutWhatCodeAllocatedBeforeItsLastCompilation() {
        assertThat(BytesPerOp.of(iterations(5e6, 0, 0, 6e6), 1)).hasValue(0);
    }

    @Test
    void aSmallOneOffDoesNotHideTheFixedPart() {
        assertThat(BytesPerOp.of(iterations(400, 1 << 20, 5, 10_700), 1)).hasValue(1 << 20);
    }

    @Test
    void aRareLargeAllocationCounts() {
        assertThat(BytesPerOp.of(iterations(1e6, 0, 5, 12e6), 1).orElseThrow()).isCloseTo(1, within(0.01));
    }

    @Test
    void withOneOperationAnIterationOnlyLargeFiguresAreKnown() {
        assertThat(BytesPerOp.of(Collections.nCopies(8, new Count(1, 600)), 1)).isEmpty();
        assertThat(BytesPerOp.of(Collections.nCopies(8, new Count(1, 5e6)), 1)).hasValue(5e6);
    }
}
