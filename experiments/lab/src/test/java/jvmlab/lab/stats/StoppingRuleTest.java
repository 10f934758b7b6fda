package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded simulations of whole comparisons, looked at after every round. */
class StoppingRuleTest {
    private static final int RUNS = 3000;
    private static final double TOLERANCE = RatioVerdict.USUAL_TOLERANCE;

    /** What the default budget buys for a user's benchmark. */
    private static final int ROUNDS = 40;

    private static Interval after(int rounds, double[] ratios, double level) {
        return Sample.of(Arrays.copyOf(ratios, rounds)).interval(level);
    }

    /** The budget ends the comparison when its ratios run out. */
    private static Interval untilClosed(double[] ratios, boolean sequential) {
        for (int rounds = StoppingRule.MIN_FORKS; ; rounds++) {
            Interval ratio = after(rounds, ratios, StoppingRule.level(sequential));
            if (rounds == ratios.length || !StoppingRule.isOpen(ratio, rounds, TOLERANCE)) {
                return ratio;
            }
        }
    }

    private static double missed(Noise noise, double ratio, int budget, boolean sequential) {
        var random = new Random(1);
        return IntStream.range(0, RUNS)
                        .mapToObj(run -> untilClosed(noise.ratios(random, ratio, budget), sequential))
                        .filter(interval -> interval.low() > ratio || interval.high() < ratio)
                        .count()
                / (double) RUNS;
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SKEWED_BASELINE")
    void theIntervalAtTheStopCoversTheTruth(Noise noise) {
        for (double ratio : new double[] {1, 1.03, 1.05, 1.1}) {
            for (int budget : new int[] {3, 5, 10, StoppingRule.MAX_ROUNDS}) {
                assertThat(missed(noise, ratio, budget, true))
                        .as("ratio %s, at most %s rounds", ratio, budget)
                        .isLessThanOrEqualTo(StoppingRule.ALPHA);
            }
        }
    }

    /** No interval can allow for slow forks that it has not met yet. docs/method.md states this limit. */
    @Test
    void whereOnlyOneSideIsSkewedItMissesMoreOften() {
        assertThat(missed(Noise.SKEWED_BASELINE, 1, StoppingRule.MAX_ROUNDS, true))
                .isBetween(0.05, 0.13);
        assertThat(missed(Noise.SKEWED_BASELINE, TOLERANCE, StoppingRule.MAX_ROUNDS, true))
                .isBetween(0.05, 0.13);
    }

    @Test
    void anOrdinaryIntervalWouldNot() {
        assertThat(DoubleStream.of(1, 1.03, 1.05, 1.1)
                        .map(ratio -> missed(Noise.NORMAL, ratio, ROUNDS, false))
                        .max()
                        .orElseThrow())
                .isGreaterThan(0.07);
    }

    @Test
    void aLargeEffectIsDecided() {
        var random = new Random(4);
        assertThat(Stream.generate(() -> Noise.SKEWED.ratios(random, 1.5, ROUNDS))
                        .limit(200))
                .allMatch(ratios -> RatioVerdict.of(untilClosed(ratios, true), TOLERANCE) == RatioVerdict.SLOWER);
    }

    @Test
    void aClearVerdictStaysOpenWhileItsIntervalIsWide() {
        assertThat(StoppingRule.isOpen(new Interval(69, 29, 170), 10, TOLERANCE))
                .isTrue();
        assertThat(StoppingRule.isOpen(new Interval(69, 67, 71), 10, TOLERANCE)).isFalse();
    }

    @Test
    void verdicts() {
        assertThat(RatioVerdict.of(new Interval(1.02, 1.01, 1.04), TOLERANCE)).isEqualTo(RatioVerdict.SAME);
        assertThat(RatioVerdict.of(new Interval(1.02, 1.01, 1.04), 1.01)).isEqualTo(RatioVerdict.SLOWER);
        assertThat(RatioVerdict.of(new Interval(1.05, 1.01, 1.09), TOLERANCE)).isEqualTo(RatioVerdict.SLOWER);
        assertThat(RatioVerdict.of(new Interval(0.9, 0.8, 0.99), TOLERANCE)).isEqualTo(RatioVerdict.FASTER);
        assertThat(RatioVerdict.of(new Interval(1.02, 0.98, 1.06), TOLERANCE)).isEqualTo(RatioVerdict.UNDECIDED);
    }
}
