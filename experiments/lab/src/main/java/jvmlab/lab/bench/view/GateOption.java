package jvmlab.lab.bench.view;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --fail-above}, for the commands that compare. */
final class GateOption {
    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            description = "Exit 1 if a cell is shown to be slower than its baseline by more than this, such as 5%%.")
    private @Nullable String percent;

    /** The highest ratio allowed. */
    @Nullable
    Double bound() {
        return percent == null ? null : Percentage.ratio("--fail-above", percent);
    }
}
