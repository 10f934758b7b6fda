package jvmlab.lab.bench.measure;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import jvmlab.lab.bench.plan.Cell;

/** How long a turn must be for the benchmark itself: for its threads, its operations and its fixtures. */
final class TurnLength {
    /** A block, which is stored as one iteration, lasts at least this long. Shorter turns are added up to one. */
    static final int BLOCK_MILLIS = 15;

    static final int LONGEST_MILLIS = 1000;

    /** Threads start one after the other, and the scheduler needs some milliseconds to spread them over the cores. */
    private static final int THREADED_MILLIS = 20;

    private static final int FEWEST_INVOCATIONS = 3;

    /** A turn is shortened again only when this many times less would do, so that it does not swing. */
    private static final int SLACK = 4;

    private TurnLength() {}

    /** The shortest turn for a cell, before anything is known of its speed. */
    static int least(Cell cell) {
        int cores = Runtime.getRuntime().availableProcessors();
        int threads = cell.id().threads();
        if (threads > cores) {
            // A turn has to span many of the scheduler's time slices.
            return Math.min(LONGEST_MILLIS, 6 * THREADED_MILLIS * threads / cores);
        }
        // In sample mode JMH takes about a millisecond to sort the samples of each turn.
        return threads > 1 ? THREADED_MILLIS : cell.id().mode().equals("sample") ? BLOCK_MILLIS : 0;
    }

    /** The length of the next turns, after turns of {@code now}. It is never below {@code least}. */
    static int next(int now, int least, List<Player> players) {
        // One slow block is a pause, and two in a row are the benchmark.
        double raise = most(
                players,
                reports -> needs(reports.subList(Math.max(0, reports.size() - 2), reports.size()))
                        .min());
        double lower = most(players, reports -> needs(reports).max());
        // Other threads that work for the benchmark would catch up in the gaps between short turns.
        boolean helped = players.stream().map(Player::recent).anyMatch(ForkReport::areHelped);
        int floor = Math.max(least, helped ? THREADED_MILLIS : 0);
        if (raise <= now && lower > (double) now / SLACK) {
            return Math.max(floor, now);
        }
        double needed = raise > now ? raise : 2 * lower;
        int millis = needed <= floor ? floor : BLOCK_MILLIS;
        while (millis < needed && millis < LONGEST_MILLIS) {
            millis *= 2;
        }
        return Math.max(floor, Math.min(LONGEST_MILLIS, millis));
    }

    private static double most(List<Player> players, Function<List<ForkReport>, OptionalDouble> need) {
        return players.stream()
                .map(Player::recent)
                .filter(reports -> reports.size() >= 2)
                .mapToDouble(reports -> need.apply(reports).orElseThrow())
                .max()
                .orElse(0);
    }

    private static DoubleStream needs(List<ForkReport> reports) {
        return reports.stream().mapToDouble(report -> 1e3 * secondsNeeded(report));
    }

    private static double secondsNeeded(ForkReport report) {
        // With slow fixtures, short turns would never add up to a warm-up.
        double fixtures = report.turnSeconds() - report.runSeconds();
        return Math.max(fixtures, FEWEST_INVOCATIONS * report.runSeconds() / report.invocations());
    }
}
