package jvmlab.lab.bench.measure;

/** The seconds that a run still needs, in a form that a person can plan by: it never rises faster than the clock runs. */
final class TimeLeft {
    /** The first forks must not sway the estimate, so it starts as if this many seconds had gone as expected. */
    private static final double AS_EXPECTED = 20;

    private double shown = Double.POSITIVE_INFINITY;
    private double shownAt;

    /**
     * @param expectedDone what the forks so far were expected to take
     * @param expectedLeft the same for the forks that must still run
     * @param budgetLeft for forks that may follow those
     */
    double at(double elapsed, double expectedDone, double expectedLeft, double budgetLeft) {
        double owed = expectedLeft * (elapsed + AS_EXPECTED) / (expectedDone + AS_EXPECTED);
        shown = Math.min(Math.max(owed, budgetLeft), shown + elapsed - shownAt);
        shownAt = elapsed;
        return shown;
    }
}
