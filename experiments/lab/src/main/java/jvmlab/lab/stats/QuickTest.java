package jvmlab.lab.stats;

import java.util.Arrays;
import java.util.function.DoubleSupplier;

/** Decides from as few noisy ratios as it can whether two ways of running a benchmark give different costs. */
public final class QuickTest {
    private static final int FEWEST_TO_DIFFER = 4;
    private static final int MOST = 8;
    private static final double LEVEL = 0.02;

    private QuickTest() {}

    /** Asks for ratios until their median is within {@code bound} of 1, or they are shown to differ from 1. */
    public static boolean differs(DoubleSupplier ratio, double bound) {
        double[] ratios = new double[MOST];
        for (int count = 1; count <= MOST; count++) {
            ratios[count - 1] = ratio.getAsDouble();
            if (Math.abs(Math.log(SteadyState.median(ratios, 0, count))) < Math.log(bound)) {
                return false;
            }
            if (count >= FEWEST_TO_DIFFER) {
                Interval interval = Sample.of(Arrays.copyOf(ratios, count)).interval(LEVEL);
                if (interval.low() > 1 || interval.high() < 1) {
                    return true;
                }
            }
        }
        return false;
    }
}
