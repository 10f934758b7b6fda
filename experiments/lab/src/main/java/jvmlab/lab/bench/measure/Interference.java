package jvmlab.lab.bench.measure;

import java.util.List;
import java.util.Set;
import jvmlab.lab.JvmSize;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.stats.QuickTest;
import jvmlab.lab.stats.SteadyState;

/** What makes a score by turns differ from what the benchmark costs alone. */
final class Interference {
    /** Of the machine's or the container's memory. The rest is for JVMs beyond their heaps, and for the system. */
    private static final double USABLE_BYTES = 0.75 * ThisMachine.memoryBytes();

    /** Longer than it takes to fill the largest caches by chasing pointers. */
    private static final int SOLO_MILLIS = 100;

    /** Two blocks that far apart in time differ by a tenth by chance. {@link ColdStarts} finds the smaller effects. */
    private static final double DISTORTED = 1.12;

    private static final int THOROUGH_TRIES = 5;

    private static final double OUT_OF_TURN_SHARE = 0.1;

    /** The CPU time of a process comes in ticks of 10 ms, and a few of those prove nothing. */
    private static final double LEAST_OUT_OF_TURN_SECONDS = 0.03;

    private static final int LONG_ITERATION_MILLIS = 500;
    private static final double DEPENDS_ON_LENGTH = 1.1;

    private Interference() {}

    /** Whether the heaps that these cells ask for fit into memory together. A default heap is watched as it grows. */
    static boolean heapsFit(List<Cell> cells) {
        return cells.stream().mapToDouble(Interference::heap).sum() <= USABLE_BYTES;
    }

    private static double heap(Cell cell) {
        return cell.flags().stream()
                .filter(flag -> Set.of("MaxHeapSize", "InitialHeapSize").contains(Flags.setting(flag)))
                .mapToDouble(JvmSize::ofFlag)
                .filter(Double::isFinite)
                .max()
                .orElse(0);
    }

    static boolean fillMemory(List<Player> players) {
        return players.stream()
                        .mapToDouble(player -> player.pace().last().residentBytes())
                        .sum()
                > USABLE_BYTES;
    }

    /**
     * Whether a fork kept working while it waited, in its last {@code blocks}. Its own turns then miss that work, and the
     * other sides' turns suffer from it.
     */
    static boolean worksOutOfTurn(Player player, int blocks) {
        List<ForkReport> reports =
                player.pace().latest(Math.min(blocks, player.pace().count() - 1));
        int half = reports.size() / 2;
        // One burst is more often the JIT compiler.
        return reports.size() >= SteadyState.WINDOW
                && worksOutOfTurn(player, reports.subList(0, half))
                && worksOutOfTurn(player, reports.subList(half, reports.size()));
    }

    private static boolean worksOutOfTurn(Player player, List<ForkReport> reports) {
        double compiled = reports.stream()
                .mapToDouble(report -> report.step().compileSeconds())
                .sum();
        // Until the fork has settled, the work of the JVM's own threads may be a compilation that has not ended yet.
        double hidden = player.pace().decided()
                ? 0
                : reports.stream()
                        .mapToDouble(report -> report.step().backgroundSeconds())
                        .sum();
        double work = reports.stream().mapToDouble(ForkReport::outOfTurnSeconds).sum() - Math.max(compiled, hidden);
        return work > Math.max(LEAST_OUT_OF_TURN_SECONDS, OUT_OF_TURN_SHARE * ForkReport.seconds(reports));
    }

    /**
     * Whether a block by turns costs this player another time than the same block after a while alone, as when the
     * other sides push its data out of a cache.
     *
     * @param byTurns runs one block of all players
     */
    static boolean distortsCost(Player player, Runnable byTurns, int turns, int millis) {
        // A try takes about twice its solo, and is free while the fork has to scout anyway.
        int affordable = (int) (1e3 * player.pace().secondsToGo() / (2 * SOLO_MILLIS));
        return QuickTest.differs(
                () -> {
                    double before = player.latestCost();
                    player.playAlone(1, SOLO_MILLIS);
                    double alone = player.playAlone(turns, millis);
                    byTurns.run();
                    return Math.sqrt(before * player.latestCost()) / alone;
                },
                DISTORTED,
                Math.min(THOROUGH_TRIES, affordable));
    }

    /** Whether an operation costs another time in a long iteration, as when a list grows until a fixture clears it. */
    static boolean lengthMatters(Player player, int millis) {
        double longer = Math.min(
                LONG_ITERATION_MILLIS, player.cell().benchmark().iteration().toMillis());
        int turns = (int) Math.ceil(longer / 2 / millis);
        return player.jvm().hasIterationFixtures()
                && longer >= 2 * millis
                && QuickTest.differs(
                        () -> player.playAlone(1, longer) / player.playAlone(turns, millis), DEPENDS_ON_LENGTH, 1);
    }
}
