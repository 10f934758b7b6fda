package jvmlab.lab.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.Gate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Seeded simulations of whole comparisons, looked at after every round. */
class StoppingRuleTest {
    private static final int RUNS = 3000;
    private static final double TOLERANCE = RatioVerdict.USUAL_TOLERANCE;

    /** What the default budget buys for a user's benchmark. */
    private static final int ROUNDS = 40;

    /** The log of a fork's noise. Its mean is the same on both sides, so the true ratio stays as given. */
    enum Noise {
        NORMAL,
        /** Now and then a fork is far slower, and never far faster. */
        SKEWED,
        /** Only the baseline's forks are, so a few rounds tend to make the other side look slower. */
        SKEWED_BASELINE,
        /** The machine's speed wanders, and trends, while the forks run one after the other. */
        DRIFTING,
        /** A third of the forks are 40% slower. */
        TWO_GROUPS,
        /** Half of them are, and within a group they hardly differ. */
        TWO_TIGHT_GROUPS,
        /** One side is five times as noisy as the other. */
        UNEQUAL;

        double[] ratios(Random random, double ratio, int rounds) {
            double[] ratios = new double[rounds];
            for (int round = 0; round < rounds; round++) {
                ratios[round] = ratio * Math.exp(of(random, false) - of(random, true));
            }
            return ratios;
        }

        private double of(Random random, boolean baseline) {
            double normal = random.nextGaussian();
            return switch (this) {
                case NORMAL -> 0.04 * normal;
                case SKEWED -> 0.05 * Math.exp(normal);
                case SKEWED_BASELINE -> baseline ? 0.03 * (Math.exp(normal) - Math.exp(0.5)) : 0.02 * normal;
                case DRIFTING -> 0.03 * normal + (baseline ? 0 : random.nextBoolean() ? 0.02 : -0.02);
                case TWO_GROUPS -> (random.nextInt(3) == 0 ? Math.log(1.4) : 0) + 0.02 * normal;
                case TWO_TIGHT_GROUPS -> (random.nextBoolean() ? Math.log(1.4) : 0) + 0.002 * normal;
                case UNEQUAL -> (baseline ? 0.02 : 0.1) * normal;
            };
        }
    }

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
        assertThat(missed(Noise.NORMAL, 1.05, ROUNDS, false)).isGreaterThan(0.07);
    }

    /** A budget may end a gated comparison at any look, so a failure at any of them counts. */
    private static boolean fails(Gate gate, double[] ratios, boolean confirmed) {
        for (int rounds = StoppingRule.MIN_FORKS; rounds <= ratios.length; rounds++) {
            Interval ratio = after(rounds, ratios, gate.level(true));
            if ((confirmed ? gate.judge(ratio, rounds) : gate.judge(ratio)) == Gate.Outcome.FAIL) {
                return true;
            }
        }
        return false;
    }

    /** The share of runs over so many cells that fail, from the share of single cells that do. */
    private static double alarms(Noise noise, int cells, boolean confirmed) {
        var gate = new Gate(TOLERANCE, cells);
        int trials = Math.max(RUNS, 100 * cells);
        var random = new Random(3);
        long failed = IntStream.range(0, trials)
                .filter(trial -> fails(gate, noise.ratios(random, 1, ROUNDS / 2), confirmed))
                .count();
        return 1 - Math.pow(1 - failed / (double) trials, cells);
    }

    @ParameterizedTest
    @EnumSource
    void aGateSeldomFailsEqualBuildsWhateverTheNoiseAndTheNumberOfCells(Noise noise) {
        for (int cells : new int[] {1, 20, 100, 500}) {
            assertThat(alarms(noise, cells, true)).as("%s cells", cells).isLessThanOrEqualTo(StoppingRule.ALPHA);
        }
    }

    @Test
    void theIntervalAloneWouldFailThemOften() {
        assertThat(alarms(Noise.TWO_TIGHT_GROUPS, 20, false)).isGreaterThan(0.2);
    }

    @Test
    void aLargeEffectIsDecidedAndFailsTheGate() {
        var random = new Random(4);
        assertThat(Stream.generate(() -> Noise.SKEWED.ratios(random, 1.5, ROUNDS))
                        .limit(200))
                .allMatch(ratios -> RatioVerdict.of(untilClosed(ratios, true), TOLERANCE) == RatioVerdict.SLOWER)
                .filteredOn(ratios -> fails(new Gate(TOLERANCE, 20), ratios, true))
                .hasSizeGreaterThan(195);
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
