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
    private static int start(int count, double noise, IntToDoubleFunction cost) {
        var random = new Random(count);
        return SteadyState.start(IntStream.range(0, count)
                .mapToObj(i -> new Step(cost.applyAsDouble(i) * Math.exp(noise * random.nextGaussian()), 0.03, 0, 0, 0))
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
                .mapToObj(i -> new Step((i + 1) * Math.exp(0.03 * random.nextGaussian()), 0.03, 0, 0, 0))
                .toList();
        assertThat(SteadyState.trends(growing.subList(SteadyState.start(growing), 200)))
                .isTrue();
        assertThat(SteadyState.trends(IntStream.range(0, 50)
                        .mapToObj(i -> new Step(1 + 0.2 * random.nextDouble(), 0.03, 0, 0, 0))
                        .toList()))
                .isFalse();
    }

    @Test
    void aFlatCostOnAnUntouchedHeapIsNotSteady() {
        assertThat(SteadyState.start(touchingUntil(40))).isEqualTo(40);
        assertThat(SteadyState.start(touchingUntil(20))).isEqualTo(20);
    }

    private static List<Step> touchingUntil(int end) {
        return IntStream.range(0, 40)
                .mapToObj(i -> new Step(64, 0.03, 0, 0, i < end ? 11e6 : 0))
                .toList();
    }

    /** The JVM counts a compilation only when it ends. */
    @Test
    void aFlatCostDuringALongCompilationIsNotSteady() {
        List<Step> steps = IntStream.range(0, 30)
                .mapToObj(i -> new Step(9, 0.03, i == 19 ? 0.6 : 0, i < 20 ? 0.03 : 0, 0))
                .toList();
        assertThat(SteadyState.start(steps.subList(0, 18))).isEqualTo(18);
        assertThat(SteadyState.start(steps)).isEqualTo(20);
    }

    @Test
    void backgroundWorkThatNeverEndsIsNotWarmUp() {
        assertThat(SteadyState.start(Collections.nCopies(300, new Step(9, 0.03, 0, 0.03, 0))))
                .isEqualTo(1);
    }

    @Test
    void twoGroupsOfForksAreToldFromSpread() {
        assertThat(TwoGroups.gap(new double[] {10, 14, 10.1, 14.2, 9.9})).isPresent();
        assertThat(TwoGroups.gap(new double[] {10, 10.1, 25})).isPresent();
        assertThat(TwoGroups.gap(new double[] {10, 11, 12, 13, 14, 15})).isEmpty();
        assertThat(TwoGroups.gap(new double[] {10, 10.1, 10.2, 13})).isEmpty();
    }
}
