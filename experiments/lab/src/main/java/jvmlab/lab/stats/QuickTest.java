package jvmlab.lab.stats;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.apache.commons.math3.stat.StatUtils;

/** Decides from few noisy ratios whether two ways of running a benchmark give different costs. */
public final class QuickTest {
    private static final int FEWEST_TO_DIFFER = 4;
    private static final int MOST = 12;
    private static final double LEVEL = 0.02;

    private QuickTest() {}

    /**
     * Asks for ratios until they are shown to differ from 1, or until their median is within {@code bound} of 1.
     *
     * @param fewestToAgree one ratio can be near 1 by chance, so more of them miss less
     */
    public static boolean differs(DoubleSupplier ratio, double bound, int fewestToAgree) {
        double[] ratios = new double[MOST];
        for (int count = 1; count <= MOST; count++) {
            ratios[count - 1] = ratio.getAsDouble();
            boolean near = Math.abs(Math.log(StatUtils.percentile(ratios, 0, count, 50))) < Math.log(bound);
            if (near && count >= fewestToAgree) {
                return false;
            }
            if (!near && count >= FEWEST_TO_DIFFER) {
                Interval interval = Sample.of(Arrays.copyOf(ratios, count)).interval(LEVEL);
                if (interval.low() > 1 || interval.high() < 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
