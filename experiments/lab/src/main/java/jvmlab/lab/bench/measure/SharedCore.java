package jvmlab.lab.bench.measure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jvmlab.lab.jvm.KernelThread;
import jvmlab.lab.stats.SteadyState;

/**
 * Keeps the benchmark threads of a round on one core. Each core of a shared machine turns fast or slow by itself, as
 * its neighbours come and go, and turns cancel only what the sides have in common.
 */
final class SharedCore {
    /** By then a fork has run its set-up and its initialisers, which may count the cores or start threads. */
    private static final int BLOCKS_OF_SET_UP = 3;

    /** A thread that works less than this is waiting for something, such as a process that would inherit its one core. */
    private static final double BUSY_SHARE = 0.2;

    private final Map<Integer, KernelThread> pinned = new HashMap<>();
    private Optional<String> core = Optional.empty();

    /** Call it after each block, until it returns false: then some benchmark needs the scheduler, and all go free. */
    boolean keep(List<Player> playing) {
        if (playing.stream().anyMatch(SharedCore::needsScheduler)) {
            pinned.values().forEach(KernelThread::releaseAll);
            return false;
        }
        for (Player player : playing) {
            // A pinned thread counts one processor, so code that spreads its work must have shown that before.
            int watched = player.scouting() ? SteadyState.WINDOW + 1 : BLOCKS_OF_SET_UP;
            if (player.pace().count() >= watched && !pinned.containsKey(player.side())) {
                KernelThread worker = player.jvm().worker().orElseThrow();
                // The scheduler's own choice is unlikely to be a core that something else keeps busy.
                core = core.or(worker::core);
                core.ifPresent(worker::pinTo);
                pinned.put(player.side(), worker);
            }
        }
        return true;
    }

    private static boolean needsScheduler(Player player) {
        List<ForkReport> reports = player.recent();
        boolean waits = player.scouting()
                && reports.size() == SteadyState.WINDOW
                && reports.stream().mapToDouble(ForkReport::workerSeconds).sum()
                        < BUSY_SHARE * ForkReport.seconds(reports);
        return player.jvm().worker().isEmpty()
                || waits
                || ForkReport.areHelped(reports)
                || reports.stream().anyMatch(report -> report.threadsStarted() > 0);
    }
}
