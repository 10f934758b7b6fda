package jvmlab.lab.bench.record;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.ShotTrend;
import jvmlab.lab.stats.SteadyState;
import jvmlab.lab.stats.WarmUpSignal;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored of one cell.
 *
 * @param flags given to each fork
 * @param invocationsPerBatch by which the iterations' operations are to be divided; their scores already are
 * @param reason why it failed or is unsupported
 * @param observed null until a fork has finished
 * @param outputs null until it has any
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
        List<Fork> forks,
        @Nullable Outputs outputs) {

    /** More than the JIT compiler's accidents or a busy machine set forks apart. */
    private static final double GROWN = 4;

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
        return with(status, reason, seen, more, outputs);
    }

    public CellRecord withoutForks() {
        return with(status, reason, null, List.of(), outputs);
    }

    public CellRecord ended(Status how, String why) {
        return with(how, Redaction.output(why), observed, forks, outputs);
    }

    public CellRecord with(UnaryOperator<Outputs> change) {
        return with(status, reason, observed, forks, change.apply(outputsOrNone()));
    }

    private CellRecord with(
            Status how, @Nullable String why, @Nullable Observed seen, List<Fork> run, @Nullable Outputs left) {
        return new CellRecord(
                id, jdk, jarFingerprint, jmhVersion, flags, invocationsPerBatch, how, why, seen, run, left);
    }

    public Outputs outputsOrNone() {
        return Objects.requireNonNullElse(outputs, Outputs.NONE);
    }

    public boolean runnable() {
        return status == Status.OK;
    }

    /** Whether some fork was stopped before it was steady, or its single shots had not levelled off. */
    public boolean drifts() {
        return forks.stream().anyMatch(fork -> !fork.settled()) || shotTrend().isPresent() || hasGrown();
    }

    /**
     * A cost that grows in steps, as with a leak, can look steady in each fork. But then the forks end far apart, and the
     * slowest of them has itself been far faster.
     */
    private boolean hasGrown() {
        double[] costs = costs();
        if (observed == null
                || id.singleShot()
                || costs.length < 2
                || StatUtils.max(costs) < GROWN * StatUtils.min(costs)) {
            return false;
        }
        Unit unit = Unit.parse(observed.unit());
        Fork slowest = forks.stream()
                .max(Comparator.comparingDouble(fork -> fork.cost(unit)))
                .orElseThrow();
        return slowest.round() != null
                && slowest.warmUp().stream()
                                .filter(it -> GROWN * unit.cost(it.score()) < slowest.cost(unit))
                                .count()
                        >= SteadyState.WINDOW / 2;
    }

    /**
     * Which way it {@link #drifts}. A few later forks that did not settle count for nothing here, where the first one,
     * which ran longest, did.
     */
    public Drift drift() {
        long unsettled = forks.stream().filter(fork -> !fork.settled()).count();
        if (shotTrend().isEmpty()
                && !hasGrown()
                && 2 * unsettled <= forks.size()
                && forks.stream().limit(1).allMatch(Fork::settled)) {
            return Drift.NONE;
        }
        return signal().map(seen -> seen == WarmUpSignal.RISING_COST ? Drift.SLOWER : Drift.FASTER)
                .orElse(Drift.UNKNOWN);
    }

    public boolean hasSteadyBytes() {
        return drift() == Drift.NONE || !signal().equals(Optional.of(WarmUpSignal.FALLING_ALLOCATION));
    }

    /** Of each fork where it is known. A single shot cannot be told from the fixtures around it. */
    public List<Double> bytesPerOp() {
        return forks.stream()
                .filter(fork -> runnable() && !id.singleShot())
                .flatMapToDouble(fork -> fork.bytesPerOp(id.threads()).stream())
                .mapToObj(bytes -> bytes * invocationsPerBatch)
                .toList();
    }

    /** What showed that it {@link #drifts}, where that is known. */
    public Optional<WarmUpSignal> signal() {
        return forks.stream()
                .map(Fork::changing)
                .filter(Objects::nonNull)
                .findFirst()
                .or(this::shotTrend)
                .or(() -> hasGrown() ? Optional.of(WarmUpSignal.RISING_COST) : Optional.empty());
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
