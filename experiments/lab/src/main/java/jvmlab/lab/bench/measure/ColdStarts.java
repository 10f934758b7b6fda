package jvmlab.lab.bench.measure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jvmlab.lab.stats.Sample;
import jvmlab.lab.stats.SteadyState;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Notices turns that start cold. In a random order a fork now and then has two turns in a row. If the first of them is
 * the slower one time after time, it is paying to get back what the other forks pushed out of the core's caches.
 */
final class ColdStarts {
    private static final double DISTORTED = 1.04;

    /** It is asked after every block, so each time it must be very sure. */
    private static final double LEVEL = 0.0005;

    private static final int FEWEST = 6;

    private final Map<Integer, List<Double>> firstOverSecond = new HashMap<>();
    private int latestSide = -1;
    private double latestCost;

    void afterTurn(Player player) {
        double cost = player.jvm().turnCost();
        // During the warm-up every turn is faster than the one before.
        if (player.side() == latestSide && player.pace().count() > SteadyState.WINDOW && latestCost / cost > 0) {
            firstOverSecond
                    .computeIfAbsent(latestSide, side -> new ArrayList<>())
                    .add(latestCost / cost);
        }
        latestSide = player.side();
        latestCost = cost;
    }

    boolean distort() {
        return firstOverSecond.values().stream()
                .filter(ratios -> ratios.size() >= FEWEST)
                .map(ratios -> ratios.stream().mapToDouble(ratio -> ratio).toArray())
                .anyMatch(ratios -> StatUtils.percentile(ratios, 50) > DISTORTED
                        && Sample.of(ratios).interval(LEVEL).low() > 1);
    }

    /** For when the turns get another length. */
    void forget() {
        firstOverSecond.clear();
        latestSide = -1;
    }
}
