package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import jvmlab.lab.stats.SteadyState.Step;
import org.junit.jupiter.api.Test;

class SteadyStateTest {
    private static Step step(
            double cost,
            double seconds,
            BytesPerOp.Count allocated,
            double compile,
            double background,
            double touched) {
        return new Step(cost, seconds, allocated, compile, background, touched, new SteadyState.Collected(0, 0, 16));
    }

    /** A collection in every {@code every}th step of 30 ms, with a cost that shows nothing of it. */
    private static List<Step> collecting(int count, int every, double pause) {
        return IntStream.range(0, count)
                .mapToObj(i -> new SteadyState.Collected(
                        i % every == 0 ? 1 : 0, i % every == 0 ? pause : 0, Math.max(0, 15 - i / every)))
                .map(collected -> new Step(7, 0.03, null, 0, 0, 0, collected))
                .toList();
    }

    @Test
    void collectionsThatStillCopyTheObjectsOfTheStartAreWarmUp() {
        assertThat(SteadyState.start(collecting(12, 1, 0.004), 8))
                .isEqualTo(new SteadyState.Start(12, WarmUpSignal.AGEING));
        assertThat(start(collecting(30, 1, 0.004))).isEqualTo(16);
        assertThat(start(collecting(12, 1, 0.0001))).as("they cost nothing").isEqualTo(1);
        assertThat(start(collecting(200, 50, 0.1))).as("it would take 22 s").isEqualTo(1);
    }

    private static int start(List<Step> steps) {
        return SteadyState.start(steps, 8).index();
    }

    private static int start(int count, double noise, IntToDoubleFunction cost) {
        var random = new Random(count);
        return start(IntStream.range(0, count)
                .mapToObj(
                        i -> step(cost.applyAsDouble(i) * Math.exp(noise * random.nextGaussian()), 0.03, null, 0, 0, 0))
                .toList());
    }

    @Test
    void cutsTheSlowStart() {
        assertThat(start(20, 0.01, i -> i < 4 ? 40.0 / (i + 1) : 2)).isEqualTo(4);
    }

    @Test
    void findsTheEndOfALongPlateauThroughNoise() {
        assertThat(start(200, 0.25, i -> i < 130 ? 3 : 1)).isBetween(115, 135);
    }

    @Test
    void findsAStepUpToo() {
        assertThat(start(200, 0.01, i -> i == 0 ? 50 : i < 100 ? 1 : 2)).isBetween(99, 101);
    }

    @Test
    void aPassingDisturbanceIsNoWarmUp() {
        assertThat(start(200, 0.01, i -> i > 90 && i < 110 ? 2 : 1)).isEqualTo(1);
    }

    /** A fork counts as settled only if a fifth of it is steady. */
    @Test
    void aCostThatKeepsFallingIsSteadyOnlyAtItsVeryEnd() {
        assertThat(start(200, 0.01, i -> 3 - i / 100.0)).isGreaterThan(160);
    }

    @Test
    void aCostThatGrowsWithTimeTrendsEvenWithinTheBand() {
        var random = new Random(1);
        List<Step> growing = IntStream.range(0, 200)
                .mapToObj(i -> step((i + 1) * Math.exp(0.03 * random.nextGaussian()), 0.03, null, 0, 0, 0))
                .toList();
        assertThat(SteadyState.trends(growing.subList(start(growing), 200))).isTrue();
        assertThat(SteadyState.trends(IntStream.range(0, 50)
                        .mapToObj(i -> step(1 + 0.2 * random.nextDouble(), 0.03, null, 0, 0, 0))
                        .toList()))
                .isFalse();
    }

    @Test
    void aFlatCostOnAnUntouchedHeapIsNotSteady() {
        assertThat(start(touchingUntil(40))).isEqualTo(40);
        assertThat(start(touchingUntil(20))).isEqualTo(20);
    }

    private static List<Step> touchingUntil(int end) {
        return IntStream.range(0, 40)
                .mapToObj(i -> step(64, 0.03, null, 0, 0, i < end ? 11e6 : 0))
                .toList();
    }

    /** The JVM counts a compilation only when it ends. */
    @Test
    void aFlatCostDuringALongCompilationIsNotSteady() {
        List<Step> steps = IntStream.range(0, 30)
                .mapToObj(i -> step(9, 0.03, null, i == 19 ? 0.6 : 0, i < 20 ? 0.03 : 0, 0))
                .toList();
        assertThat(start(steps.subList(0, 18))).isEqualTo(18);
        assertThat(start(steps)).isEqualTo(20);
    }

    @Test
    void backgroundWorkThatNeverEndsIsNotWarmUp() {
        assertThat(start(Collections.nCopies(300, step(9, 0.03, null, 0, 0.03, 0))))
                .isEqualTo(1);
    }

    @Test
    void aFlatCostIsNotSteadyWhileC2IsStillToRemoveAnObject() {
        List<Step> steps = IntStream.range(0, 60)
                .mapToObj(i -> {
                    double operations = 80 * (1 + i % 2) + i % 5;
                    double bytes = 3000 + 24 * (i % 3) + (i < 40 ? 32 * operations : 0);
                    return step(200, 0.02, new BytesPerOp.Count(operations, bytes), 0, 0, 0);
                })
                .toList();

        assertThat(SteadyState.start(steps, 8)).isEqualTo(new SteadyState.Start(40, WarmUpSignal.FALLING_ALLOCATION));
        assertThat(start(steps.subList(0, 40))).isEqualTo(1);
    }

    @Test
    void twoGroupsOfForksAreToldFromSpread() {
        assertThat(TwoGroups.gap(new double[] {10, 14, 10.1, 14.2, 9.9})).isPresent();
        assertThat(TwoGroups.gap(new double[] {10, 10.1, 25})).isPresent();
        assertThat(TwoGroups.gap(new double[] {10, 11, 12, 13, 14, 15})).isEmpty();
        assertThat(TwoGroups.gap(new double[] {10, 10.1, 10.2, 13})).isEmpty();
    }
}
