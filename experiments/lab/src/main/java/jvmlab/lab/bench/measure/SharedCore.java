package jvmlab.lab.bench.measure;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jvmlab.lab.jvm.KernelThread;

/**
 * Keeps the benchmark threads of a round on one core. Each core of a shared machine turns fast or slow by itself, as
 * its neighbours come and go, and turns cancel only what the sides have in common.
 */
final class SharedCore {

    /** By then a benchmark has run its set-up and its initialisers, which may count the cores or start threads. */
    private static final int BLOCKS_TO_WATCH = 3;

    private final Map<Integer, KernelThread> pinned = new HashMap<>();
    private Optional<String> core = Optional.empty();
    private boolean abandoned;

    /** Call it after each block. A benchmark that has other threads work for it needs the scheduler, so all go free. */
    void update(List<Player> playing) {
        if (abandoned) {
            return;
        }
        abandoned = playing.stream().anyMatch(player -> player.jvm().worker().isEmpty() || isHelped(player));
        if (abandoned) {
            pinned.values().forEach(KernelThread::releaseAll);
            return;
        }
        for (Player player : playing) {
            if (player.pace().count() >= BLOCKS_TO_WATCH && !pinned.containsKey(player.side())) {
                KernelThread worker = player.jvm().worker().orElseThrow();
                // The scheduler's own choice is unlikely to be a core that something else keeps busy.
                core = core.or(worker::core);
                core.ifPresent(worker::pinTo);
                pinned.put(player.side(), worker);
            }
        }
    }

    private static boolean isHelped(Player player) {
        List<ForkReport> reports = player.recent();
        return reports.stream().anyMatch(report -> report.threadsStarted() > 0) || ForkReport.areHelped(reports);
    }
}
