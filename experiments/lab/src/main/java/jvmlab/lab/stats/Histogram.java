package jvmlab.lab.stats;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** How often each time, in nanoseconds, was sampled. It is never empty. */
public record Histogram(SortedMap<Long, Long> counts) {
    public Histogram {
        if (counts.isEmpty()) {
            throw new IllegalArgumentException("a histogram has no samples");
        }
    }

    /** All their samples together. Empty if there is no histogram. */
    public static Optional<Histogram> pooled(Stream<Histogram> parts) {
        SortedMap<Long, Long> counts = new TreeMap<>();
        parts.forEach(part -> part.counts.forEach((nanos, count) -> counts.merge(nanos, count, Long::sum)));
        return counts.isEmpty() ? Optional.empty() : Optional.of(new Histogram(counts));
    }

    public double mean() {
        return counts.entrySet().stream()
                        .mapToDouble(bar -> (double) bar.getKey() * bar.getValue())
                        .sum()
                / size();
    }

    /** As in JMH, it lies at the place {@code percent} / 100 x (n + 1) among the n sorted samples, counted from 1. */
    public double percentile(double percent) {
        double place = percent / 100 * (size() + 1);
        long below = (long) place;
        return at(below) + (place - below) * (at(below + 1) - at(below));
    }

    private long size() {
        return counts.values().stream().mapToLong(count -> count).sum();
    }

    private long at(long place) {
        long left = place;
        for (Map.Entry<Long, Long> bar : counts.entrySet()) {
            left -= bar.getValue();
            if (left <= 0) {
                return bar.getKey();
            }
        }
        return counts.lastKey();
    }
}
