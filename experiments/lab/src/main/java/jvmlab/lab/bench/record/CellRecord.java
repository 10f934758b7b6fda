package jvmlab.lab.bench.record;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.ShotTrend;
import jvmlab.lab.stats.WarmUpSignal;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of one cell.
 *
 * @param flags given to each fork
 * @param invocationsPerBatch by which the iterations' operations are to be divided; their scores already are
 * @param reason why it failed or is unsupported
 * @param observed null until a fork has finished
 */
public record CellRecord(
        CellId id,
        JdkBuild jdk,
        String jarFingerprint,
        String jmhVersion,
        List<String> flags,
        int invocationsPerBatch,
        Status status,
        @Nullable String reason,
        @Nullable Observed observed,
        List<Fork> forks) {

    /** What a fork said of itself. Records without pairs have no {@code opsPerInvocation}. */
    public record Observed(
            String unit,
            @Nullable Integer opsPerInvocation,
            boolean compilerBlackhole,
            Map<String, String> flagsInEffect) {}

    public CellRecord {
        for (Fork fork : forks) {
            if (observed == null || !fork.hasCost(Unit.parse(observed.unit()))) {
                throw new IllegalArgumentException("a fork of " + id.benchmark() + " has no timed operation");
            }
        }
    }

    public CellRecord with(Observed seen, Fork fork) {
        List<Fork> more = Stream.concat(forks.stream(), Stream.of(fork)).toList();
        return new CellRecord(
                id, jdk, jarFingerprint, jmhVersion, flags, invocationsPerBatch, status, reason, seen, more);
    }

    public CellRecord withoutForks() {
        return new CellRecord(
                id, jdk, jarFingerprint, jmhVersion, flags, invocationsPerBatch, status, reason, null, List.of());
    }

    public CellRecord ended(Status how, String why) {
        return new CellRecord(
                id,
                jdk,
                jarFingerprint,
                jmhVersion,
                flags,
                invocationsPerBatch,
                how,
                Redaction.output(why),
                observed,
                forks);
    }

    public boolean runnable() {
        return status == Status.OK;
    }

    /** Whether some fork was stopped before it was steady, or its single shots had not levelled off. */
    public boolean drifts() {
        return forks.stream().anyMatch(fork -> !fork.settled()) || shotTrend().isPresent();
    }

    /** What showed that it {@link #drifts}, where that is known. */
    public Optional<WarmUpSignal> signal() {
        return forks.stream()
                .map(Fork::changing)
                .filter(Objects::nonNull)
                .findFirst()
                .or(this::shotTrend);
    }

    private Optional<WarmUpSignal> shotTrend() {
        return ShotTrend.of(forks.stream()
                .filter(fork -> id.singleShot() && fork.round() != null)
                .map(fork -> fork.steady().stream()
                        .mapToDouble(Fork.Iteration::score)
                        .toArray())
                .toList());
    }

    /** Nanoseconds per operation in each round that it ran in. */
    Map<Integer, Double> costByRound() {
        double[] costs = costs();
        Map<Integer, Double> byRound = new TreeMap<>();
        for (int i = 0; i < costs.length; i++) {
            byRound.put(Objects.requireNonNullElse(forks.get(i).round(), i), costs[i]);
        }
        return byRound;
    }

    /** Nanoseconds per operation in each fork, in the order of the rounds. */
    public double[] costs() {
        if (observed == null || !runnable()) {
            return new double[0];
        }
        Unit unit = Unit.parse(observed.unit());
        return forks.stream().mapToDouble(fork -> fork.cost(unit)).toArray();
    }
}
