package jvmlab.lab.bench.record;

import java.util.List;
import java.util.Optional;
import jvmlab.lab.stats.Interval;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.StoppingRule;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The B/op of one side and of its baseline, in each of their forks. Neither list is empty.
 *
 * @param steady false if either was still allocating less and less
 * @param extensible whether more forks can be run, which is not so for stored results
 */
public record ByteEvidence(List<Double> side, List<Double> baseline, boolean steady, boolean extensible) {
    /** Less than this, or than this share of the baseline's bytes, is not worth a sentence. */
    private static final double LEAST_BYTES = 1;

    private static final double LEAST_SHARE = 0.02;

    /** Empty if the bytes of either are not known. */
    public static Optional<ByteEvidence> of(
            List<Double> side, List<Double> baseline, boolean steady, boolean extensible) {
        return side.isEmpty() || baseline.isEmpty()
                ? Optional.empty()
                : Optional.of(new ByteEvidence(side, baseline, steady, extensible));
    }

    Interval rise(double level) {
        return Sample.difference(array(side), array(baseline), level);
    }

    double baselineMean() {
        return StatUtils.mean(array(baseline));
    }

    /** Whether the two are shown to differ, by enough to matter. */
    public boolean differ() {
        Interval rise = rise(StoppingRule.ALPHA);
        return Math.max(rise.low(), -rise.high()) >= Math.max(LEAST_BYTES, LEAST_SHARE * baselineMean());
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(value -> value).toArray();
    }
}
