package jvmlab.lab.bench.analysis;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.RatioVerdict;
import jvmlab.lab.stats.TwoGroups;
import org.jspecify.annotations.Nullable;

/**
 * The result of one cell, as tables show it. In JSON its parts are one flat object. Null is a value that is not known.
 *
 * @param ratio null on a baseline
 */
@JsonPropertyOrder({"benchmark", "params", "variant", "jar", "mode", "threads"})
public record Row(
        @JsonIgnore CellId id,
        @JsonUnwrapped Release release,
        @JsonUnwrapped State state,
        @JsonUnwrapped Measured measured,
        @Nullable Ratio ratio) {
    /** Less than this is the harness's own, and shows as 0. */
    private static final double NO_BYTES = 0.1;

    /** The JDK, as far as the result names it. */
    public record Release(@Nullable Integer jdk, @Nullable String jdkVersion) {
        public static final Release UNKNOWN = new Release(null, null);
    }

    /**
     * How far the measuring got.
     *
     * @param reason why it failed, is unsupported, or has a doubt
     * @param settled false if it has a doubt
     * @param remarks sentences on how it was measured, where that was not as usual
     */
    public record State(
            Status status,
            @Nullable String reason,
            @Nullable Integer forks,
            @Nullable Boolean settled,
            @Nullable Doubt doubt,
            List<String> remarks) {

        /** For a cell of which it is not known whether it settled. */
        public static State of(Status status, @Nullable String reason, @Nullable Integer forks) {
            return new State(status, reason, forks, null, null, List.of());
        }

        /** Empty unless the costs of these forks fall into two groups. */
        public static Optional<State> ofTwoGroups(double[] costs, List<String> remarks) {
            return TwoGroups.gap(costs).stream()
                    .mapToObj(gap -> "its forks fall into two groups, " + Math.round(100 * (gap - 1)) + "% apart")
                    .map(reason -> new State(Status.OK, reason, costs.length, false, Doubt.TWO_GROUPS, remarks))
                    .findAny();
        }
    }

    /**
     * The figures.
     *
     * @param score in {@code unit}, between {@code low} and {@code high}
     * @param share the value of the table's {@link Heading.Share}
     */
    public record Measured(
            @Nullable Double score,
            @Nullable Double low,
            @Nullable Double high,
            @Nullable String unit,
            @Nullable Double bytesPerOp,
            @Nullable Double share) {
        public static final Measured NOTHING = new Measured(null, null, null, null, null, null);

        public static Measured within(
                Interval score, String unit, @Nullable Double bytesPerOp, @Nullable Double share) {
            return new Measured(score.estimate(), score.low(), score.high(), unit, bytesPerOp, share);
        }

        public static Measured withoutInterval(double score, String unit, @Nullable Double bytesPerOp) {
            return new Measured(score, null, null, unit, bytesPerOp, null);
        }
    }

    /** Time per operation over the baseline's: above 1 is slower, in every mode. */
    public record Ratio(
            double estimate,
            @Nullable Double low,
            @Nullable Double high,
            RatioVerdict verdict,
            String baseline,
            Gate.@Nullable Outcome gate) {

        public static Ratio of(Interval ratio, double tolerance, String baseline, Gate.@Nullable Outcome gate) {
            return new Ratio(
                    ratio.estimate(), ratio.low(), ratio.high(), RatioVerdict.of(ratio, tolerance), baseline, gate);
        }

        /** For data that supports no interval. */
        public static Ratio unproven(double estimate, String baseline, @Nullable Gate gate) {
            return new Ratio(
                    estimate, null, null, RatioVerdict.UNDECIDED, baseline, gate == null ? null : Gate.Outcome.OPEN);
        }
    }

    public Row at(CellId other) {
        return new Row(other, release, state, measured, ratio);
    }

    public Row with(@Nullable Ratio other) {
        return new Row(id, release, state, measured, other);
    }

    public boolean unsettled() {
        return Boolean.FALSE.equals(state.settled());
    }

    /** False also where the bytes are not known, as is {@link #allocatesNothing}. */
    boolean allocates() {
        return measured.bytesPerOp() != null && measured.bytesPerOp() >= NO_BYTES;
    }

    boolean allocatesNothing() {
        return measured.bytesPerOp() != null && !allocates();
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
