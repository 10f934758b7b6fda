package jvmlab.lab.bench;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.Map;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The result of one cell, as tables and JSON show it. Null is a value that is not known.
 *
 * @param reason why it failed, is unsupported, or has not settled
 * @param score in {@code unit}, between {@code low} and {@code high}
 * @param share the value of the table's {@link Heading.Share}
 * @param ratio null on a baseline
 */
@JsonPropertyOrder({"benchmark", "params", "jdk", "variant", "jar", "mode", "threads"})
public record Row(
        @JsonIgnore CellId id,
        @Nullable Integer jdk,
        @Nullable String jdkVersion,
        Status status,
        @Nullable String reason,
        @Nullable Double score,
        @Nullable Double low,
        @Nullable Double high,
        @Nullable String unit,
        @Nullable Double bytesPerOp,
        @Nullable Double share,
        @Nullable Integer forks,
        @Nullable Boolean settled,
        @Nullable Ratio ratio) {

    /** Time per operation over the baseline's: above 1 is slower, in every mode. */
    public record Ratio(
            double estimate,
            @Nullable Double low,
            @Nullable Double high,
            Verdict verdict,
            String baseline,
            Gate.@Nullable Outcome gate) {

        /** {@code corrected} is the same ratio at the gate's level. */
        static Ratio of(Interval ratio, String baseline, @Nullable Gate gate, Interval corrected) {
            return new Ratio(
                    ratio.estimate(),
                    ratio.low(),
                    ratio.high(),
                    Verdict.of(ratio),
                    baseline,
                    gate == null ? null : gate.judge(corrected));
        }

        /** For data that supports no interval. */
        static Ratio unproven(double estimate, String baseline, @Nullable Gate gate) {
            return new Ratio(
                    estimate, null, null, Verdict.UNDECIDED, baseline, gate == null ? null : Gate.Outcome.OPEN);
        }
    }

    Row at(CellId other) {
        return new Row(
                other,
                jdk,
                jdkVersion,
                status,
                reason,
                score,
                low,
                high,
                unit,
                bytesPerOp,
                share,
                forks,
                settled,
                ratio);
    }

    Row with(@Nullable Ratio other) {
        return new Row(
                id, jdk, jdkVersion, status, reason, score, low, high, unit, bytesPerOp, share, forks, settled, other);
    }

    @JsonProperty
    public String benchmark() {
        return id.benchmark();
    }

    @JsonProperty
    public Map<String, String> params() {
        return id.params();
    }

    @JsonProperty
    public @Nullable String variant() {
        return id.variant();
    }

    @JsonProperty
    public @Nullable String jar() {
        return id.jar();
    }

    @JsonProperty
    public String mode() {
        return id.mode();
    }

    @JsonProperty
    public int threads() {
        return id.threads();
    }
}
