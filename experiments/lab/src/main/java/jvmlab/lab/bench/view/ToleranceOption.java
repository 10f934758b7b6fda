package jvmlab.lab.bench.view;

import jvmlab.lab.InputException;
import jvmlab.lab.stats.RatioVerdict;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --tolerance}, for the commands that compare. */
final class ToleranceOption {
    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "The largest difference that counts as `same`. Default: 5%%.")
    private @Nullable String percent;

    /** The highest ratio that counts as the same. */
    double ratio() {
        double ratio = percent == null ? RatioVerdict.USUAL_TOLERANCE : Percentage.ratio("--tolerance", percent);
        if (ratio == 1) {
            throw new InputException("--tolerance must be above 0%: no measurement can show two times to be equal.");
        }
        return ratio;
    }
}
