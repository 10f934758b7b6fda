package jvmlab.lab.bench.plan;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.jvm.FlagCheck;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.results.Status;

/** Tries each distinct set of flags on its JDK before anything is measured. */
public final class Preflight {
    private record Key(Jdk jdk, List<String> flags, List<String> variantFlags) {
        static Key of(Cell cell) {
            return new Key(cell.jdk(), cell.appliedFlags(), cell.variant().applied());
        }
    }

    private final Map<Key, UnaryOperator<CellRecord>> outcomes;

    /** Throws {@link InputException} if a variant has a flag that is wrong on any JDK. */
    public Preflight(List<Comparison> plan) {
        outcomes =
                plan.stream()
                        .flatMap(comparison -> comparison.sides().stream())
                        .map(Key::of)
                        .distinct()
                        .toList()
                        .parallelStream()
                        .collect(Collectors.toMap(key -> key, Preflight::check));
    }

    /** The cell before its first fork: ready, unsupported or failed. */
    public CellRecord record(Cell cell) {
        return outcomes.getOrDefault(Key.of(cell), UnaryOperator.identity()).apply(cell.unmeasured());
    }

    private static UnaryOperator<CellRecord> check(Key key) {
        try {
            Optional<String> reason = unsupported(key, key.flags());
            return cell ->
                    reason.map(why -> cell.ended(Status.UNSUPPORTED, why)).orElse(cell);
        } catch (InputException wrong) {
            // A wrong flag in the variant throws here, and ends the run. If the variant alone is fine, the wrong flag
            // is the benchmark's own, and only its cells fail.
            var _ = unsupported(key, key.variantFlags());
            return cell -> cell.ended(Status.FAILED, String.valueOf(wrong.getMessage()));
        }
    }

    /**
     * In the folder where the forks will run, because a flag can name a file there. A benchmark's own flags only have to
     * start the JVM, as under plain JMH.
     */
    private static Optional<String> unsupported(Key key, List<String> flags) {
        return FlagCheck.unsupported(
                key.jdk(), flags, key.variantFlags(), Path.of("").toAbsolutePath());
    }
}
