package jvmlab.lab.bench.measure;

import java.util.List;
import java.util.function.ToDoubleFunction;
import jvmlab.lab.bench.plan.Budget;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.stats.BytesPerOp;
import jvmlab.lab.stats.RatioVerdict;
import jvmlab.lab.stats.Stalls;

/**
 * How long one fork runs, in seconds of its own iterations.
 *
 * @param least it does not count as settled before this
 * @param leastOperations nor before this, because the JIT compiler goes by counts, and a busy machine runs fewer
 * @param awaitsC2 whether it also runs until C2 has had its chance to remove objects, if that is within reach
 * @param window the shortest steady stretch that gives it a value
 * @param period the operations from one rare, long one to the next; 0 if none are known
 * @param compiling for this long, the work of the JVM's own threads counts as a compilation that has not ended
 * @param most it is given up if it has not settled by then
 */
record ForkLimits(
        double least,
        double leastOperations,
        boolean awaitsC2,
        double window,
        double period,
        double compiling,
        double most) {
    private static final double MIN_WINDOW_SECONDS = 0.12;

    /**
     * A tolerance below the usual one lengthens the window by as much, up to this many times. Only quiet benchmarks can
     * meet it, and their noise is the machine's, which a longer window reduces at less cost than another JVM.
     */
    private static final double MOST_LENGTHENING = 3;

    /** A fork runs this many times the warm-up that the earlier ones showed. */
    static final double MARGIN = 1.15;

    private static final double LONGEST_COMPILING = 8;

    /** Beyond the warm-up that is known, or beyond the scouting of a built-in benchmark, which is known to suffice. */
    private static final double UNEXPECTED_COMPILING = 0.5;

    /** For the first fork of a cell, which looks for a late change for {@code scout} seconds. */
    static ForkLimits scouting(double scout, Budget budget, double most) {
        double narrower = Math.log(RatioVerdict.USUAL_TOLERANCE)
                / Math.log(budget.effort().tolerance());
        return new ForkLimits(
                scout,
                0,
                budget.effort().scout() == null,
                MIN_WINDOW_SECONDS * Math.max(1, Math.min(MOST_LENGTHENING, narrower)),
                0,
                budget.builtIn() ? scout + UNEXPECTED_COMPILING : LONGEST_COMPILING,
                Math.max(scout, most));
    }

    /** What the earlier forks of a cell teach the next one. */
    static ForkLimits after(List<Fork> earlier, Unit unit, double most) {
        // A real warm-up comes again in each fork, and a disturbance that looked like one does not.
        double seconds = median(
                earlier,
                fork -> fork.warmUp().stream().mapToInt(Fork.Iteration::millis).sum() / 1e3);
        double operations = median(
                earlier,
                fork -> fork.warmUp().stream()
                        .mapToDouble(Fork.Iteration::timedOps)
                        .sum());
        double window = earlier.stream().mapToDouble(Fork::windowSeconds).max().orElseThrow();
        double least = MARGIN * seconds + window;
        boolean settle = earlier.stream().allMatch(Fork::settled);
        return new ForkLimits(
                least,
                MARGIN * operations,
                // If the warm-up so far was that wait, this fork may need thousands of calls more than the others did.
                operations > BytesPerOp.CALLS_UNTIL_C2 / 2.0,
                window,
                Stalls.period(earlier.stream().map(fork -> fork.stalls(unit)).toList())
                        .orElse(0),
                Math.min(LONGEST_COMPILING, least + UNEXPECTED_COMPILING),
                settle ? Math.max(most, 2 * least) : most);
    }

    ForkLimits atLeast(double seconds) {
        return new ForkLimits(
                Math.max(least, Math.min(seconds, most / 2)),
                leastOperations,
                awaitsC2,
                window,
                period,
                compiling,
                most);
    }

    private static double median(List<Fork> forks, ToDoubleFunction<Fork> value) {
        return forks.stream().mapToDouble(value).sorted().toArray()[forks.size() / 2];
    }
}
