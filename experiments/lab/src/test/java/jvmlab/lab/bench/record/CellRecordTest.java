package jvmlab.lab.bench.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jvmlab.lab.results.Status;
import org.junit.jupiter.api.Test;

class CellRecordTest {
    /** A fork that warmed up at one cost, and then looked steady at another. */
    private static Fork fork(int round, float early, float late) {
        List<Fork.Iteration> iterations = IntStream.range(0, 40)
                .mapToObj(i -> new Fork.Iteration(i < 20 ? early : late, 1000, 0, 0L, 20, 0, Map.of()))
                .toList();
        return new Fork(1, 20, true, 0.1, round, 20, null, null, null, iterations);
    }

    private static CellRecord cell(Fork... forks) {
        return new CellRecord(
                new CellId("a.B.m", Map.of(), "avgt", 1, null, null, null),
                null,
                "",
                "1.37",
                List.of(),
                1,
                Status.OK,
                null,
                new CellRecord.Observed("ns/op", 1, true, Map.of()),
                List.of(forks),
                null);
    }

    /** As a leak does in jsoup 1.18's selectors, whose forks ended at 30, 324, 171 and 562 microseconds. */
    @Test
    void forksThatEndFarApartBecauseTheirCostGrewAreNotSettled() {
        assertThat(cell(fork(1, 30, 30), fork(2, 30, 324), fork(3, 30, 171), fork(4, 30, 562))
                        .drift())
                .isEqualTo(Drift.SLOWER);
    }

    @Test
    void aLateChangeThatEveryForkShowsAndAForkThatWasAlwaysSlowAre() {
        assertThat(cell(fork(1, 30, 300), fork(2, 30, 310), fork(3, 30, 305)).drifts())
                .isFalse();
        assertThat(cell(fork(1, 400, 30), fork(2, 400, 310), fork(3, 400, 30)).drifts())
                .isFalse();
    }
}
