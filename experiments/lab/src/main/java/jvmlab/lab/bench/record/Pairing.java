package jvmlab.lab.bench.record;

import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.results.Redaction;
import org.jspecify.annotations.Nullable;

/**
 * How the sides of a comparison are held against each other.
 *
 * @param tolerance the highest ratio that counts as the same
 * @param turnMillis the shortest turn that leaves the scores as they are alone
 * @param oneCore false once a benchmark has been seen to need more than its own thread on one core
 * @param apart why the forks of a round run one after the other; null if they take turns
 * @param ownLength the sides that run iterations of their own length, because their cost depends on it
 * @param wrongLength the sides whose cost depends on it too, but whose own iterations are too long to run
 */
public record Pairing(
        double tolerance,
        int turnMillis,
        boolean oneCore,
        @Nullable String apart,
        List<Integer> ownLength,
        List<Integer> wrongLength) {
    /** The machine changes its speed little in this time, and the handing over takes under a tenth of it. */
    public static final int SHORTEST_TURN_MILLIS = 5;

    public static Pairing first(double tolerance) {
        return new Pairing(tolerance, SHORTEST_TURN_MILLIS, true, null, List.of(), List.of());
    }

    public Pairing withTurn(int millis) {
        return new Pairing(tolerance, millis, oneCore, apart, ownLength, wrongLength);
    }

    public Pairing onAnyCores() {
        return new Pairing(tolerance, turnMillis, false, apart, ownLength, wrongLength);
    }

    public Pairing apart(String why) {
        return new Pairing(tolerance, turnMillis, oneCore, Redaction.output(why), ownLength, wrongLength);
    }

    public Pairing withOwnLength(int side) {
        return new Pairing(tolerance, turnMillis, oneCore, apart, plus(ownLength, side), wrongLength);
    }

    public Pairing withWrongLength(int side) {
        return new Pairing(tolerance, turnMillis, oneCore, apart, ownLength, plus(wrongLength, side));
    }

    private static List<Integer> plus(List<Integer> sides, int side) {
        return Stream.concat(sides.stream(), Stream.of(side)).toList();
    }
}
