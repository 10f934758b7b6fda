package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StallsTest {
    /** Iterations of 10 operations and 20 ms, of which those that {@code stalls} picks lose half a second. */
    private static Stalls of(int count, IntPredicate stalls) {
        return Stalls.in(
                IntStream.range(0, count)
                        .mapToDouble(i -> stalls.test(i) ? 0.52 : 0.02)
                        .mapToObj(seconds -> new Stalls.Stretch(seconds / 10, 10, seconds))
                        .toList(),
                1);
    }

    @Test
    void aStallThatRecursHasItsPeriodInOperations() {
        assertThat(Stalls.period(List.of(of(200, i -> i % 70 == 69)))).hasValue(700);
    }

    @Test
    void oneStallIsWaitedForOnceMore() {
        Stalls one = of(100, i -> i == 69);

        assertThat(Stalls.period(List.of(one))).isEmpty();
        assertThat(one.mayRecur(1000)).isTrue();
        assertThat(one.mayRecur(1600)).isFalse();
    }

    @Test
    void stallsThatLongerForksDoNotShowAgainWereTheMachines() {
        assertThat(Stalls.period(List.of(of(200, i -> i % 70 == 69), of(2000, i -> false))))
                .isEmpty();
    }

    @Test
    void aSlowPhaseOfTheMachineIsNoStall() {
        assertThat(Stalls.in(
                                IntStream.range(0, 100)
                                        .mapToObj(i ->
                                                new Stalls.Stretch(i % 40 < 10 ? 3 : 1, i % 40 < 10 ? 100 : 300, 0.02))
                                        .toList(),
                                1)
                        .at())
                .isEmpty();
    }
}
