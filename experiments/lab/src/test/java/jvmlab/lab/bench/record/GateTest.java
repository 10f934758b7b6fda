package jvmlab.lab.bench.record;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.stats.Noise;
import jvmlab.lab.stats.StoppingRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The gate's rule, on seeded simulations and on single cases. */
class GateTest {
    private static final int RUNS = 3000;
    private static final double BOUND = 1.05;

    private static Gate gate(int cells) {
        return new Gate(BOUND, null, cells);
    }

    private static double share(int trials, Noise noise, double ratio, int rounds, Predicate<double[]> event) {
        var random = new Random(3);
        return Stream.generate(() -> noise.ratios(random, ratio, rounds))
                        .limit(trials)
                        .filter(event)
                        .count()
                / (double) trials;
    }

    /** The share of runs over so many cells that fail at some look, since a budget may end a comparison at any. */
    private static double alarms(Noise noise, int cells, Predicate<TimeCheck> fails) {
        double ofOne = share(
                Math.max(RUNS, 100 * cells),
                noise,
                1,
                20,
                ratios -> IntStream.rangeClosed(StoppingRule.MIN_FORKS, ratios.length)
                        .anyMatch(rounds -> fails.test(GatedRounds.after(rounds, ratios, gate(cells)))));
        return 1 - Math.pow(1 - ofOne, cells);
    }

    @ParameterizedTest
    @EnumSource
    void equalBuildsSeldomFailWhateverTheNoiseAndTheNumberOfCells(Noise noise) {
        for (int cells : new int[] {1, 20, 100, 500}) {
            assertThat(alarms(noise, cells, check -> check.outcome() == Gate.Outcome.FAIL))
                    .as("%s cells", cells)
                    .isLessThanOrEqualTo(StoppingRule.ALPHA);
        }
    }

    @Test
    void withoutConfirmingRoundsTheyWouldFailOften() {
        assertThat(alarms(Noise.TWO_TIGHT_GROUPS, 20, TimeCheck::awaitsConfirmation))
                .isGreaterThan(0.2);
    }

    @ParameterizedTest
    @EnumSource
    void aBuildThatIs20PercentSlowerSeldomPasses(Noise noise) {
        for (int budget : new int[] {3, 10, StoppingRule.MAX_ROUNDS}) {
            assertThat(share(RUNS, noise, 1.2, StoppingRule.MAX_ROUNDS, ratios -> passes(ratios, budget)))
                    .as("%s rounds", budget)
                    .isLessThanOrEqualTo(0.05);
        }
    }

    @ParameterizedTest
    @EnumSource
    void twentyEqualBenchmarksPass(Noise noise) {
        assertThat(Math.pow(share(RUNS, noise, 1, StoppingRule.MAX_ROUNDS, ratios -> passes(ratios, 10)), 20))
                .isGreaterThanOrEqualTo(0.95);
    }

    private static boolean passes(double[] ratios, int budget) {
        return Set.of(Gate.Outcome.PASS, Gate.Outcome.OPEN).contains(GatedRounds.outcome(gate(20), ratios, budget));
    }

    @Test
    void aLargeSlowDownFails() {
        assertThat(share(
                        RUNS,
                        Noise.SKEWED,
                        1.5,
                        StoppingRule.MAX_ROUNDS,
                        ratios -> GatedRounds.outcome(gate(20), ratios, 10) == Gate.Outcome.FAIL))
                .isGreaterThan(0.97);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        3 9 23 4 60         | SLOWER  | NONE   | FAIL
        1 1.01 1 0.99 1     | SLOWER  | NONE   | UNKNOWN
        1 1.01 1 0.99 1     | NONE    | FASTER | UNKNOWN
        1 1.01 1 0.99 1     | FASTER  | FASTER | PASS
        1 1.01 1 0.99 1     | UNKNOWN | NONE   | UNKNOWN
        1.3 1.31 1.3 1.29 1.3 | FASTER | NONE  | UNKNOWN
        3 3.1 3 2.9 3       | FASTER  | NONE   | FAIL
        0.9 7 3 5 2         | NONE    | NONE   | UNKNOWN
        1.02 1.07 1.04 1.05 1.06 | NONE | NONE | OPEN
        """)
    void anUnsettledSideFailsOnlyIfThatIsClearAndNeverPassesIfItMayGrow(
            String rounds, Drift side, Drift baseline, Gate.Outcome outcome) {
        double[] ratios =
                Stream.of(rounds.split(" ")).mapToDouble(Double::parseDouble).toArray();
        assertThat(gate(1).time(RatioEvidence.paired(ratios, true, side, baseline))
                        .orElseThrow()
                        .outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        216 216 216     | 0 0 0       | 0.05 | 0  | FAIL
        0.01 0.02 0.01  | 0 0 0       | 0.05 | 0  | PASS
        40 40 40        | 24 24 24    | 0    | 16 | PASS
        48 48 48        | 24 24 24    | 0    | 16 | FAIL
        1040 1040 1040  | 1000 1000 1000 | 0.05 | 0 | PASS
        0 48 48         | 0 0 48      | 0.05 | 0  | UNKNOWN
        """)
    void bytes(String side, String baseline, double share, double bytes, Gate.Outcome outcome) {
        Function<String, List<Double>> forks =
                text -> Stream.of(text.split(" ")).map(Double::valueOf).toList();
        var evidence = new ByteEvidence(forks.apply(side), forks.apply(baseline), true, true);
        assertThat(new Gate(null, new ByteLimit(share, bytes), 1)
                        .allocation(evidence)
                        .orElseThrow()
                        .outcome())
                .isEqualTo(outcome);
    }
}
