package jvmlab.lab.bench.measure;

import java.util.List;
import java.util.function.Consumer;
import jvmlab.lab.bench.jmh.ForkFailure;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.stats.SteadyState;

/**
 * One side of a comparison during a round.
 *
 * @param side its place in the comparison
 * @param scouting whether this is the first fork of its cell
 */
record Player(int side, Cell cell, boolean scouting, LiveFork jvm, Pace pace) {
    /** A failure of one player, which may be the fault of another. */
    static final class Fell extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int side;
        final ForkFailure failure;

        Fell(int side, ForkFailure failure) {
            super(failure);
            this.side = side;
            this.failure = failure;
        }
    }

    /** Does something with its JVM, and throws {@link Fell} if that fails. */
    void act(Consumer<LiveFork> action) {
        try {
            action.accept(jvm);
        } catch (ForkFailure failure) {
            throw new Fell(side, failure);
        }
    }

    /** Takes turn number {@code turn}, from 1, of a block of {@code turns}. */
    void play(int turn, int turns, double millis) {
        act(fork -> {
            if (turn < turns) {
                fork.turn(millis);
            } else {
                pace.add(fork.lastTurn(turns, millis));
            }
        });
    }

    /** Runs a block while the others wait, and returns its cost. */
    double playAlone(int turns, double millis) {
        for (int turn = 1; turn <= turns; turn++) {
            play(turn, turns, millis);
        }
        return latestCost();
    }

    /** Its last few blocks, without the one that holds its set-up. */
    List<ForkReport> recent() {
        return pace.latest(Math.min(SteadyState.WINDOW, pace.count() - 1));
    }

    boolean runsSameCodeAs(Player other) {
        return cell.id().runsSameCodeAs(other.cell.id());
    }

    double latestCost() {
        return pace.last().cost();
    }
}
