package jvmlab.lab.stats;

import java.util.Random;

/** The log of a fork's noise. Its mean is the same on both sides, so the true ratio stays as given. */
public enum Noise {
    NORMAL,
    /** Now and then a fork is far slower, and never far faster. */
    SKEWED,
    /** Only the baseline's forks are, so a few rounds tend to make the other side look slower. */
    SKEWED_BASELINE,
    /** The machine's speed wanders, and trends, while the forks run one after the other. */
    DRIFTING,
    /** A third of the forks are 40% slower. */
    TWO_GROUPS,
    /** Half of them are, and within a group they hardly differ. */
    TWO_TIGHT_GROUPS,
    /** One side is five times as noisy as the other. */
    UNEQUAL;

    public double[] ratios(Random random, double ratio, int rounds) {
        double[] ratios = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            ratios[round] = ratio * Math.exp(of(random, false) - of(random, true));
        }
        return ratios;
    }

    private double of(Random random, boolean baseline) {
        double normal = random.nextGaussian();
        return switch (this) {
            case NORMAL -> 0.04 * normal;
            case SKEWED -> 0.05 * Math.exp(normal);
            case SKEWED_BASELINE -> baseline ? 0.03 * (Math.exp(normal) - Math.exp(0.5)) : 0.02 * normal;
            case DRIFTING -> 0.03 * normal + (baseline ? 0 : random.nextBoolean() ? 0.02 : -0.02);
            case TWO_GROUPS -> (random.nextInt(3) == 0 ? Math.log(1.4) : 0) + 0.02 * normal;
            case TWO_TIGHT_GROUPS -> (random.nextBoolean() ? Math.log(1.4) : 0) + 0.002 * normal;
            case UNEQUAL -> (baseline ? 0.02 : 0.1) * normal;
        };
    }
}
