package jvmlab.lab.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.results.Anonymous;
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

    /** What a fork said of itself. */
    public record Observed(String unit, boolean compilerBlackhole, Map<String, String> flagsInEffect) {}

    static CellRecord unmeasured(Cell cell) {
        CellId id = cell.id();
        Map<String, String> params = new TreeMap<>(id.params());
        params.replaceAll((name, value) -> isLocalPath(value) ? Anonymous.text(value) : value);
        return new CellRecord(
                new CellId(id.benchmark(), params, id.mode(), id.threads(), id.jar(), id.jdk(), id.variant()),
                cell.jdk().build(),
                cell.jar().fingerprint(),
                cell.jar().jmhVersion(),
                cell.flags().stream().map(Anonymous::text).toList(),
                cell.benchmark().invocationsPerBatch(),
                Status.OK,
                null,
                null,
                List.of());
    }

    /** A parameter such as /api/users only looks like a path. */
    private static boolean isLocalPath(String value) {
        return value.matches("(/|[A-Za-z]:\\\\)[\\w./\\\\ -]+") && Files.exists(Path.of(value));
    }

    CellRecord with(Observed seen, Fork fork) {
        List<Fork> more = Stream.concat(forks.stream(), Stream.of(fork)).toList();
        return new CellRecord(
                id, jdk, jarFingerprint, jmhVersion, flags, invocationsPerBatch, status, reason, seen, more);
    }

    CellRecord ended(Status how, String why) {
        return new CellRecord(
                id,
                jdk,
                jarFingerprint,
                jmhVersion,
                flags,
                invocationsPerBatch,
                how,
                Anonymous.text(why),
                observed,
                forks);
    }

    boolean runnable() {
        return status == Status.OK;
    }

    /** Whether some fork was stopped before it was steady. */
    boolean drifts() {
        return forks.stream().anyMatch(fork -> !fork.settled());
    }

    /** Nanoseconds per operation in each fork, in the order of the rounds. */
    double[] costs() {
        if (observed == null || !runnable()) {
            return new double[0];
        }
        Unit unit = Unit.parse(observed.unit());
        return forks.stream().mapToDouble(fork -> fork.cost(unit)).toArray();
    }
}
