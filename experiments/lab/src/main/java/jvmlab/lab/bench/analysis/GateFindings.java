package jvmlab.lab.bench.analysis;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.results.Status;

/**
 * What a gate makes of a whole run.
 *
 * @param compared the sides that were held against a limit
 * @param lost the cells that failed, and the sides that cannot run although their baseline can
 * @param passedOver the sides whose baseline cannot run, and those where neither has a B/op to compare
 */
public record GateFindings(
        Gate gate, Results.Extent extent, List<Side> compared, List<Side> lost, List<Side> passedOver) {
    public enum Ruling {
        PASSED,
        FAILED,
        COULD_NOT_TELL;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Empty if the run has no gate. */
    public static Optional<GateFindings> of(Results results) {
        Gate gate = results.gate();
        if (gate == null) {
            return Optional.empty();
        }
        List<Side> compared = new ArrayList<>();
        List<Side> lost = new ArrayList<>();
        List<Side> passedOver = new ArrayList<>();
        for (Side side : Side.all(results)) {
            Row row = side.row();
            boolean baselineRuns = side.baseline().state().status() == Status.OK;
            if (row.state().status() == Status.FAILED
                    || (baselineRuns && row.state().status() != Status.OK)) {
                lost.add(side);
            } else if (!side.isBaseline()) {
                if (Stream.of(Gate.Outcome.values()).anyMatch(row::has)) {
                    compared.add(side);
                }
                if (!baselineRuns || (gate.bytes() != null && row.bytesChange() == null)) {
                    passedOver.add(side);
                }
            }
        }
        return Optional.of(new GateFindings(gate, results.extent(), compared, lost, passedOver));
    }

    public List<Side> with(Gate.Outcome outcome) {
        return compared.stream().filter(side -> side.row().has(outcome)).toList();
    }

    /** Whether some limit was held against no cell. A shard that happens to hold no pair of cells has done its part. */
    public boolean comparedNothing() {
        boolean noBytes = gate.bytes() != null
                && compared.stream().allMatch(side -> side.row().bytesChange() == null);
        return (compared.isEmpty() || noBytes)
                && !(extent == Results.Extent.SHARD && compared.isEmpty() && passedOver.isEmpty());
    }

    public Ruling ruling() {
        if (!with(Gate.Outcome.FAIL).isEmpty()) {
            return Ruling.FAILED;
        }
        return lost.isEmpty()
                        && with(Gate.Outcome.UNKNOWN).isEmpty()
                        && !comparedNothing()
                        && extent != Results.Extent.INCOMPLETE
                ? Ruling.PASSED
                : Ruling.COULD_NOT_TELL;
    }
}
