package jvmlab.lab.bench.view;

import java.math.BigDecimal;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.record.ByteLimit;
import jvmlab.lab.bench.record.Gate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --fail-above} and {@code --fail-above-bytes}, for the commands that compare. */
final class GateOption {
    @Option(
            names = "--fail-above",
            paramLabel = "PERCENT",
            description =
                    "Exit 1 if a cell is slower than its baseline by more than this, such as 5%%, and 4 if that cannot be told.")
    private @Nullable String percent;

    @Option(
            names = "--fail-above-bytes",
            paramLabel = "PERCENT|BYTES",
            description = "The same for a rise in B/op, such as 5%% or 16B.")
    private @Nullable String bytes;

    /** Null if there is no limit. Its count of ratios is not known yet. */
    @Nullable
    Gate limits() {
        return percent == null && bytes == null
                ? null
                : new Gate(
                        percent == null ? null : Percentage.ratio("--fail-above", percent),
                        bytes == null ? null : byteLimit(bytes),
                        0);
    }

    private static ByteLimit byteLimit(String text) {
        if (text.matches("\\d+ ?[Bb]")) {
            return new ByteLimit(0, Double.parseDouble(text.replaceAll("\\D", "")));
        }
        if (!text.endsWith("%")) {
            throw new InputException(
                    "--fail-above-bytes " + text + " needs its unit: a share such as 5%, or bytes such as 16B.");
        }
        return new ByteLimit(
                BigDecimal.valueOf(Percentage.ratio("--fail-above-bytes", text))
                        .subtract(BigDecimal.ONE)
                        .doubleValue(),
                0);
    }
}
