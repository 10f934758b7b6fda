package jvmlab.lab.bench.analysis;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jvmlab.lab.bench.record.ByteCheck;
import jvmlab.lab.bench.record.ByteEvidence;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.bench.record.TimeCheck;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.RatioVerdict;
import jvmlab.lab.stats.TwoGroups;
import org.jspecify.annotations.Nullable;

/**
 * The result of one cell, as tables show it. In JSON its parts are one flat object. Null is a value that is not known.
 *
 * @param ratio null on a baseline
 * @param bytesChange null on a baseline, and where neither has a B/op
 */
@JsonPropertyOrder({"benchmark", "params", "variant", "jar", "mode", "threads"})
public record Row(
        @JsonIgnore CellId id,
        @JsonUnwrapped Release release,
        @JsonUnwrapped State state,
        @JsonUnwrapped Measured measured,
        @Nullable Ratio ratio,
        @Nullable BytesChange bytesChange,
        @JsonUnwrapped Details details) {
    /** A cell by itself, with nothing but its score. */
    public Row(CellId id, Release release, State state, Measured measured) {
        this(id, release, state, measured, null, null, Details.NONE);
    }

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

    /**
     * Time per operation over the baseline's: above 1 is slower, in every mode.
     *
     * @param atLeast the least that it is shown to be, if it fails the gate
     */
    public record Ratio(
            double estimate,
            @Nullable Double low,
            @Nullable Double high,
            RatioVerdict verdict,
            String baseline,
            Gate.@Nullable Outcome gate,
            @Nullable Double atLeast) {
        /** The forks of a cell that is not {@code reliable} agree on a value that it was only passing through. */
        public static Ratio of(
                Interval ratio, boolean reliable, double tolerance, String baseline, Optional<TimeCheck> check) {
            Gate.Outcome outcome = check.map(TimeCheck::outcome).orElse(null);
            return new Ratio(
                    ratio.estimate(),
                    reliable ? ratio.low() : null,
                    reliable ? ratio.high() : null,
                    reliable ? RatioVerdict.of(ratio, tolerance) : RatioVerdict.UNDECIDED,
                    baseline,
                    outcome,
                    outcome == Gate.Outcome.FAIL ? check.orElseThrow().atLeast() : null);
        }

        /** For too few forks. Empty unless both have a score. */
        public static Optional<Ratio> unproven(Row row, Row baseline, String name, @Nullable Gate gate) {
            double estimate = row.cost() / baseline.cost();
            Gate.Outcome outcome = gate == null || gate.bound() == null ? null : Gate.Outcome.UNKNOWN;
            return Double.isNaN(estimate)
                    ? Optional.empty()
                    : Optional.of(new Ratio(estimate, null, null, RatioVerdict.UNDECIDED, name, outcome, null));
        }
    }

    /**
     * B/op against the baseline's.
     *
     * @param changed whether the two are shown to differ
     */
    public record BytesChange(@Nullable Double baseline, boolean changed, Gate.@Nullable Outcome gate) {
        /** Empty if there is nothing to say, because the bytes of neither are known. {@code evidence} is empty if it cannot support a verdict. */
        public static Optional<BytesChange> of(
                Row row, Row baseline, Optional<ByteEvidence> evidence, @Nullable Gate gate) {
            Gate.Outcome outcome = gate == null || gate.bytes() == null
                    ? null
                    : evidence.flatMap(gate::allocation).map(ByteCheck::outcome).orElse(Gate.Outcome.UNKNOWN);
            Double before = baseline.measured.bytesPerOp();
            return baseline.measured.score() == null || (before == null && row.measured.bytesPerOp() == null)
                    ? Optional.empty()
                    : Optional.of(new BytesChange(
                            before, evidence.filter(ByteEvidence::differ).isPresent(), outcome));
        }
    }

    public Row at(CellId other) {
        return new Row(other, release, state, measured, ratio, bytesChange, details);
    }

    public Row against(Optional<Ratio> time, Optional<BytesChange> bytes) {
        return new Row(id, release, state, measured, time.orElse(null), bytes.orElse(null), details);
    }

    public Row with(Details other) {
        return new Row(id, release, state, measured, ratio, bytesChange, other);
    }

    /** Nanoseconds per operation, or NaN if it has no score. */
    private double cost() {
        return measured.score() == null || measured.unit() == null
                ? Double.NaN
                : Unit.parse(measured.unit()).cost(measured.score());
    }

    public boolean hasTime(Gate.Outcome outcome) {
        return ratio != null && ratio.gate() == outcome;
    }

    public boolean hasBytes(Gate.Outcome outcome) {
        return bytesChange != null && bytesChange.gate() == outcome;
    }

    /** Whether it has this outcome against either limit. */
    public boolean has(Gate.Outcome outcome) {
        return hasTime(outcome) || hasBytes(outcome);
    }

    /** By how many bytes an operation allocates more than the baseline's; 0 unless they are shown to differ. */
    public double addedBytes() {
        return bytesChange == null
                        || measured.bytesPerOp() == null
                        || bytesChange.baseline() == null
                        || !bytesChange.changed()
                ? 0
                : measured.bytesPerOp() - bytesChange.baseline();
    }

    public boolean unsettled() {
        return Boolean.FALSE.equals(state.settled());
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
