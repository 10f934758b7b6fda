package jvmlab.lab.results;

import java.util.List;
import java.util.stream.Stream;

/**
 * How some work ended, as far as a script has to know. The exit code follows from it.
 *
 * @param gateFailed whether a bound that the user set was exceeded
 * @param gateUnsure whether a gate could not tell
 * @param someFailed whether something that was to be measured has no result
 * @param missing a sentence for each part that is not there yet, such as a shard
 */
public record Completion(boolean gateFailed, boolean gateUnsure, boolean someFailed, List<String> missing) {
    public static final Completion DONE = failedIf(false);

    public static Completion failedIf(boolean someFailed) {
        return new Completion(false, false, someFailed, List.of());
    }

    public Completion and(Completion other) {
        return new Completion(
                gateFailed || other.gateFailed,
                gateUnsure || other.gateUnsure,
                someFailed || other.someFailed,
                Stream.concat(missing.stream(), other.missing.stream()).toList());
    }
}
