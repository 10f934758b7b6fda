package jvmlab.lab.bench.plan;

import java.time.Duration;
import java.util.Objects;
import jvmlab.lab.stats.StoppingRule;

/**
 * How the time of a run is shared out, in seconds.
 *
 * @param builtIn whether the benchmarks are jvmlab's own, which are known to settle within a second
 * @param cells that can run
 */
public record Budget(Effort effort, boolean builtIn, int cells) {
    /** A short fork, with the start of its JVM. Only estimates use it. */
    static final double FORK = 0.5;

    private static final double OVERHEAD = 0.2;
    private static final double BUILT_IN_CELL = 5;
    private static final double OWN_CELL = 20;
    private static final double LEAST = 20;
    private static final double BUILT_IN_SCOUT = 0.5;
    private static final double OWN_SCOUT = 5;
    private static final double OWN_SCOUT_AGAIN = 2;
    private static final double UNTIMED_SCOUT = 1;
    private static final double LONGEST_FORK = 20;

    public boolean sequential() {
        return effort.forks() == null;
    }

    /** The forks that every cell gets, whatever they cost. */
    public int leastForks() {
        return Objects.requireNonNullElse(effort.forks(), StoppingRule.MIN_FORKS);
    }

    public double total() {
        if (!sequential()) {
            return least();
        }
        Duration given = effort.budget();
        return given != null ? seconds(given) : Math.max(LEAST, cells * (builtIn ? BUILT_IN_CELL : OWN_CELL));
    }

    /** What the forks that every cell gets are expected to take. */
    public double least() {
        return cells * owed(0);
    }

    /** The same for one cell that already has so many. */
    public double owed(int forks) {
        return forks == 0 ? scout(true) + OVERHEAD + owed(1) : Math.max(0, leastForks() - forks) * FORK;
    }

    /**
     * How long the first fork of a cell runs. A late change that nothing announces, such as a cache that fills, can only
     * be found by waiting for it.
     *
     * @param first false if the same benchmark is scouted beside it on another jar, JDK or variant
     */
    public double scout(boolean first) {
        if (effort.scout() != null) {
            return seconds(effort.scout());
        }
        double usual = builtIn ? BUILT_IN_SCOUT : first ? OWN_SCOUT : OWN_SCOUT_AGAIN;
        return Math.min(usual, effort.needsTimes() ? affordableScout() : UNTIMED_SCOUT);
    }

    /** Whether a given budget is too small for the usual scouting. */
    public boolean shortensScouts() {
        return effort.scout() == null && effort.needsTimes() && !builtIn && affordableScout() < OWN_SCOUT;
    }

    private double affordableScout() {
        Duration given = effort.budget();
        return given == null ? OWN_SCOUT : Math.max(BUILT_IN_SCOUT, 0.4 * seconds(given) / cells);
    }

    /** When each of {@code together} forks is given up if it has not settled, and {@code forksOwed} must still follow. */
    public double longestFork(double spent, int forksOwed, int together) {
        double longest = Math.max(LONGEST_FORK, 2 * scout(true));
        return effort.budget() == null
                ? longest
                : Math.max(2, Math.min(longest, (total() - spent - forksOwed * FORK) / together));
    }

    private static double seconds(Duration duration) {
        return duration.toMillis() / 1e3;
    }
}
