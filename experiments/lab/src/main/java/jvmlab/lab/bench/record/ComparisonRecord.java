package jvmlab.lab.bench.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import jvmlab.lab.results.Machine;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.RatioVerdict;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of one comparison. It is written again after each round.
 *
 * @param sequential whether the count of forks depended on their results, which calls for wider intervals
 * @param pairing null if the sides were not measured in pairs, which calls for another interval
 * @param sides the baseline first
 */
public record ComparisonRecord(
        Heading heading,
        String axis,
        Machine machine,
        boolean sequential,
        @Nullable Pairing pairing,
        List<CellRecord> sides) {
    public static final String KIND = "bench";

    public ComparisonRecord {
        if (sides.isEmpty()) {
            throw new IllegalArgumentException("the comparison has no sides");
        }
    }

    /** The sides that can run and have fewer forks than this. */
    public List<Integer> shortOf(int forks) {
        return IntStream.range(0, sides.size())
                .filter(side ->
                        sides.get(side).runnable() && sides.get(side).forks().size() < forks)
                .boxed()
                .toList();
    }

    public ComparisonRecord with(int side, CellRecord cell) {
        List<CellRecord> changed = new ArrayList<>(sides);
        changed.set(side, cell);
        return new ComparisonRecord(heading, axis, machine, sequential, pairing, List.copyOf(changed));
    }

    public ComparisonRecord with(Pairing changed) {
        return new ComparisonRecord(heading, axis, machine, sequential, changed, sides);
    }

    public ComparisonRecord withoutForks() {
        return new ComparisonRecord(
                heading,
                axis,
                machine,
                sequential,
                pairing,
                sides.stream().map(CellRecord::withoutForks).toList());
    }

    public double tolerance() {
        return pairing == null ? RatioVerdict.USUAL_TOLERANCE : pairing.tolerance();
    }

    /** The chance that one of its intervals misses. */
    private double level() {
        return pairing == null ? StoppingRule.unpairedLevel(sequential) : StoppingRule.level(sequential);
    }

    /** Whether the forks of this side agree on a value that is not what the benchmark costs in the long run. */
    public boolean unreliable(int side) {
        return sides.get(side).drifts()
                || (pairing != null && pairing.wrongLength().contains(side));
    }

    public Drift drift(int side) {
        return pairing != null && pairing.wrongLength().contains(side)
                ? Drift.UNKNOWN
                : sides.get(side).drift();
    }

    /** Whether the ratio of this side can have a verdict: neither it nor the baseline is {@link #unreliable}. */
    public boolean hasReliableRatio(int side) {
        return !unreliable(0) && !unreliable(side);
    }

    /** The count of rounds in which both this side and the baseline ran. */
    public int pairs(int side) {
        return costs(side, 0).length;
    }

    /** A side over the baseline, from the rounds that both ran in. Empty until there are enough of those. */
    public Optional<Interval> ratio(int side) {
        return side == 0 || pairs(side) < StoppingRule.MIN_FORKS
                ? Optional.empty()
                : Optional.of(ratios(side).shown());
    }

    /** The nanoseconds that an operation of a side takes. It must have enough forks. */
    public Interval cost(int side) {
        return Sample.of(sides.get(side).costs()).interval(level());
    }

    /** The side must have a {@link #ratio}. */
    RatioEvidence ratios(int side) {
        double[] costs = costs(side, 0);
        double[] baseline = costs(0, side);
        if (pairing == null) {
            return new RatioEvidence(
                    level -> Sample.of(costs).over(Sample.of(baseline), level),
                    sequential,
                    List.of(),
                    drift(side),
                    drift(0));
        }
        double[] rounds = IntStream.range(0, costs.length)
                .mapToDouble(round -> costs[round] / baseline[round])
                .toArray();
        return RatioEvidence.paired(rounds, sequential, drift(side), drift(0));
    }

    /** Empty for the baseline, and where the bytes of either are not known. */
    public Optional<ByteEvidence> bytes(int side) {
        CellRecord cell = sides.get(side);
        CellRecord baseline = sides.get(0);
        return side == 0
                ? Optional.empty()
                : ByteEvidence.of(
                        cell.bytesPerOp(),
                        baseline.bytesPerOp(),
                        cell.hasSteadyBytes() && baseline.hasSteadyBytes(),
                        true);
    }

    private double[] costs(int side, int inRoundsOf) {
        Map<Integer, Double> byRound = sides.get(side).costByRound();
        byRound.keySet().retainAll(sides.get(inRoundsOf).costByRound().keySet());
        return byRound.values().stream().mapToDouble(cost -> cost).toArray();
    }

    public int nextRound() {
        return 1
                + sides.stream()
                        .flatMap(side -> side.forks().stream())
                        .mapToInt(fork -> Objects.requireNonNullElse(fork.round(), 0))
                        .max()
                        .orElse(0);
    }

    public double seconds() {
        return sides.stream()
                .flatMap(side -> side.forks().stream())
                .mapToDouble(Fork::seconds)
                .sum();
    }
}
