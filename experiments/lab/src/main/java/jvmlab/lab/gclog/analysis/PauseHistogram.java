package jvmlab.lab.gclog.analysis;

/** Counts pauses by their first four digits, so that percentiles take the same memory for any length of log. */
final class PauseHistogram {
    private static final int BUCKETS_PER_DECADE = 9000;
    private static final int EXACT_BELOW_MICROS = 10_000;
    /** Up to more than a day. */
    private static final int DECADES = 8;

    private final long[] counts = new long[EXACT_BELOW_MICROS + DECADES * BUCKETS_PER_DECADE];
    private long count;
    private double total;
    private double max;

    void add(double millis) {
        count++;
        total += millis;
        max = Math.max(max, millis);
        double digits = millis * 1e3;
        int decade = 0;
        for (; Math.rint(digits) >= EXACT_BELOW_MICROS; decade++) {
            digits /= 10;
        }
        counts[Math.min(counts.length - 1, decade * BUCKETS_PER_DECADE + (int) Math.rint(digits))]++;
    }

    long count() {
        return count;
    }

    Analysis.Pauses summary(String kind) {
        return new Analysis.Pauses(
                kind,
                count,
                Math.rint(total * 1e3) / 1e3,
                perMille(500),
                perMille(900),
                perMille(990),
                perMille(999),
                max);
    }

    private double perMille(int perMille) {
        long rank = (count * perMille + 999) / 1000;
        if (rank == count) {
            return max;
        }
        int bucket = 0;
        for (long seen = counts[0]; seen < rank; seen += counts[bucket]) {
            bucket++;
        }
        int decade = bucket < EXACT_BELOW_MICROS ? 0 : (bucket - EXACT_BELOW_MICROS) / BUCKETS_PER_DECADE + 1;
        return Math.min(max, (bucket - decade * BUCKETS_PER_DECADE) * Math.pow(10, decade) / 1e3);
    }
}
