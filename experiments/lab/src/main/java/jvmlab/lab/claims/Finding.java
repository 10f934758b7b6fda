package jvmlab.lab.claims;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import jvmlab.claim.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What became of one claim on one JDK.
 *
 * @param expected the verdict on this JDK and collector when no other flag is given
 * @param collector null where the JDK could not run with the user's flags
 * @param overridden a sentence for each of the user's flags that gave way to one of the claim's
 * @param jvms the flags of each JVM that the probe ran in
 * @param source the claim's file in the project
 */
public record Finding(
        String id,
        String topic,
        String statement,
        String verdict,
        String evidence,
        String expected,
        @Nullable String collector,
        ControlResult control,
        String truth,
        List<String> overridden,
        List<String> jvms,
        String source) {
    /** {@code passed} is null where the control could not be run. */
    public record ControlResult(String method, @Nullable Boolean passed, String evidence, List<String> jvms) {}

    public boolean is(Verdict other) {
        return verdict.equals(other.label());
    }

    /** Whether the experiment gave an answer, and not the expected one. */
    @JsonIgnore
    public boolean surprises() {
        return (is(Verdict.HOLDS) || is(Verdict.REFUTED)) && !verdict.equals(expected);
    }
}
