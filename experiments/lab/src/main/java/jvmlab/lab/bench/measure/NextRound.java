package jvmlab.lab.bench.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/**
 * What one more round of a comparison would run.
 *
 * @param sides whose answer is still open, without their baseline
 * @param seconds that the round is expected to take
 * @param gain what it is worth for each of those seconds
 * @param urgent whether the gate cannot tell without it
 */
record NextRound(List<Integer> sides, double seconds, double gain, boolean urgent) {
    /** A verdict that is not yet clear counts as much as an interval that is this many times as wide. */
    private static final double UNCLEAR = 2;

    /** A gate that still cannot tell after this many rounds would need many times more. */
    private static final int MOST_URGENT_ROUNDS = 30;

    /** Empty if no side needs more forks. Every side that can run must already have its first three. */
    static Optional<NextRound> of(ComparisonRecord comparison, @Nullable Gate gate) {
        List<CellRecord> cells = comparison.sides();
        boolean compared = isCompared(comparison);
        List<Integer> sides = new ArrayList<>();
        double gain = 0;
        for (int side = compared ? 1 : 0; side < cells.size(); side++) {
            if (cells.get(side).runnable()) {
                // A gate has no use for the score of a benchmark that only one side has.
                double own = compared
                        ? gainOfRatio(comparison, side, gate)
                        : gate == null ? gainOfScore(comparison, side) : 0;
                gain += own;
                if (own > 0) {
                    sides.add(side);
                }
            }
        }
        double seconds = Stream.concat(sides.stream(), compared ? Stream.of(0) : Stream.empty())
                .mapToDouble(side -> usualSeconds(cells.get(side)))
                .sum();
        boolean urgent = sides.stream()
                .filter(side -> comparison.pairs(side) < MOST_URGENT_ROUNDS)
                .flatMap(side -> openChecks(comparison, side, gate))
                .anyMatch(check -> check.outcome() == Gate.Outcome.UNKNOWN);
        return sides.isEmpty() ? Optional.empty() : Optional.of(new NextRound(sides, seconds, gain / seconds, urgent));
    }

    /** Whether the baseline can run, and another side too. */
    static boolean isCompared(ComparisonRecord comparison) {
        return comparison.sides().get(0).runnable()
                && comparison.sides().stream().filter(CellRecord::runnable).count() > 1;
    }

    private static double gainOfRatio(ComparisonRecord comparison, int side, @Nullable Gate gate) {
        Interval ratio = comparison.ratio(side).orElseThrow();
        int rounds = comparison.pairs(side);
        boolean unclear = !StoppingRule.isClear(ratio, rounds, comparison.tolerance());
        boolean gateOpen = rounds < StoppingRule.MAX_ROUNDS
                && openChecks(comparison, side, gate).findAny().isPresent();
        // More forks would not give a verdict to a cell that drifts.
        boolean verdictOpen = (gate == null || gate.bound() != null)
                && comparison.hasReliableRatio(side)
                && StoppingRule.isOpen(ratio, rounds, comparison.tolerance());
        return gateOpen || verdictOpen
                ? StoppingRule.gain(ratio, rounds, comparison.tolerance()) * (unclear || gateOpen ? UNCLEAR : 1)
                : 0;
    }

    private static Stream<Gate.Check> openChecks(ComparisonRecord comparison, int side, @Nullable Gate gate) {
        return gate == null
                ? Stream.empty()
                : gate.checks(comparison, side).stream().filter(Gate.Check::isOpen);
    }

    private static double gainOfScore(ComparisonRecord comparison, int side) {
        int forks = comparison.sides().get(side).forks().size();
        Interval score = comparison.cost(side);
        return !comparison.unreliable(side) && StoppingRule.isWide(score, forks, comparison.tolerance())
                ? StoppingRule.gain(score, forks, comparison.tolerance())
                : 0;
    }

    /** The first fork is left out, because it scouted. */
    private static double usualSeconds(CellRecord cell) {
        return cell.forks().stream()
                .skip(1)
                .mapToDouble(Fork::seconds)
                .average()
                .orElseThrow();
    }
}
