package jvmlab.lab.bench.measure;

import static jvmlab.lab.bench.measure.ForkReport.seconds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.stats.BytesPerOp;
import jvmlab.lab.stats.Stalls;
import jvmlab.lab.stats.SteadyState;
import jvmlab.lab.stats.WarmUpSignal;
import org.jspecify.annotations.Nullable;

/** Follows the iterations of one fork, and says when it has warmed up and how much of it has to be measured. */
final class Pace {
    private static final double MAX_WINDOW_SECONDS = 5;

    private static final int COLLECTIONS_IN_WINDOW = 3;
    private static final int PERIODS_IN_WINDOW = 2;

    /** The share of its longest time that a fork may spend in waiting for C2. */
    private static final double C2_WITHIN = 0.7;

    /** A slow drift looks flat up close, so the longer the warm-up was, the longer the proof must be. */
    private static final double STEADY_PER_WARM_UP = 0.25;

    private final ForkLimits limits;
    private final List<ForkReport> reports = new ArrayList<>();
    private final List<SteadyState.Step> steps = new ArrayList<>();
    private double least;
    private double elapsed;
    private double operations;
    private int warmFrom;
    private int judgedFrom;
    private boolean decided;
    private @Nullable WarmUpSignal changing;

    Pace(ForkLimits limits) {
        this.limits = limits;
        this.least = limits.least();
    }

    void add(ForkReport report) {
        // The first iteration holds the benchmark's set-up.
        elapsed += reports.isEmpty() ? 0 : report.seconds();
        operations += report.iteration().timedOps();
        reports.add(report);
        steps.add(report.step());
        if (!decided && elapsed >= Math.min(least, limits.most()) && steps.size() > judgedFrom + SteadyState.WINDOW) {
            judge();
        }
    }

    /** Once a fork has settled it stays so, or a round of many would wait for a moment without noise in any. */
    private void judge() {
        boolean outOfTime = elapsed >= limits.most() && steps.size() > judgedFrom + 2 * SteadyState.WINDOW;
        SteadyState.Start start = SteadyState.start(steps, limits.compiling());
        Optional<WarmUpSignal> signal = signal(start);
        if (signal.isEmpty()
                && elapsed >= least
                && (outOfTime || (operations >= limits.leastOperations() && !awaitsC2()))) {
            decided = true;
            warmFrom = start.index();
        } else if (outOfTime) {
            decided = true;
            warmFrom = steps.size() - SteadyState.WINDOW;
            changing = signal.orElse(start.signal());
        }
    }

    private boolean awaitsC2() {
        if (!limits.awaitsC2()) {
            return false;
        }
        int opsPerCall = reports.get(0).opsPerInvocation();
        double calls = operations / opsPerCall;
        // If C2 does remove something, the fork needs some time more to show that it has settled.
        boolean withinReach = elapsed * BytesPerOp.CALLS_UNTIL_C2 / calls < C2_WITHIN * limits.most();
        List<BytesPerOp.Count> counts = latest(SteadyState.WINDOW).stream()
                .flatMap(report -> Stream.ofNullable(report.step().allocated()))
                .toList();
        return withinReach
                && counts.size() == SteadyState.WINDOW
                && BytesPerOp.mayStillFall(BytesPerOp.of(counts, 1).orElse(0) * opsPerCall, calls);
    }

    /** What shows that it is not steady yet, if anything does. */
    private Optional<WarmUpSignal> signal(SteadyState.Start start) {
        double steady = seconds(from(start.index()));
        if (steps.size() - start.index() < SteadyState.WINDOW || steady < STEADY_PER_WARM_UP * (elapsed - steady)) {
            return Optional.of(start.signal());
        }
        List<SteadyState.Step> part = steps.subList(start.index(), steps.size());
        return SteadyState.trends(part) ? Optional.of(SteadyState.direction(part)) : Optional.empty();
    }

    /** Whether it has settled or been given up. */
    boolean decided() {
        return decided;
    }

    boolean settled() {
        return decided && changing == null;
    }

    /** Whether it is steady at this moment, although it may have to run longer. */
    boolean looksWarm() {
        return decided
                || (steps.size() > SteadyState.WINDOW
                        && signal(SteadyState.start(steps, limits.compiling())).isEmpty());
    }

    double secondsToGo() {
        return least - elapsed;
    }

    /** Another side of the same benchmark has shown a warm-up. This one has to run past that point too. */
    void outlast(Pace sibling) {
        double needed = ForkLimits.MARGIN * seconds(sibling.reports.subList(1, Math.max(1, sibling.warmFrom)))
                + limits.window();
        if (changing == null && elapsed < needed && needed < limits.most()) {
            least = Math.max(least, needed);
            decided = false;
        }
    }

    /** Its cost is about to change, because its iterations get another length. */
    void startOver() {
        decided = false;
        changing = null;
        judgedFrom = steps.size();
    }

    /** The count of its iterations since it was warm. It must be {@link #decided}. */
    int warmCount() {
        return steps.size() - warmFrom;
    }

    /** Whether its last {@code count} iterations hold a fair share of its collections and of its other rare costs. */
    boolean isCoveredBy(int count) {
        List<ForkReport> stretch = latest(count);
        if (count < SteadyState.WINDOW || changing != null || seconds(stretch) >= limits.most()) {
            return count >= SteadyState.WINDOW;
        }
        Stalls stalls = stalls();
        return seconds(stretch) >= limits.window()
                && operations(stretch) >= PERIODS_IN_WINDOW * period(stalls)
                && (limits.period() > 0 || !stalls.mayRecur(operations));
    }

    private Stalls stalls() {
        Unit unit = Unit.parse(reports.get(0).unit());
        return Stalls.in(
                reports.stream().map(report -> report.iteration().stretch(unit)).toList(), warmFrom);
    }

    private double period(Stalls own) {
        return limits.period() > 0
                ? limits.period()
                : Stalls.period(List.of(own)).orElse(0);
    }

    /** The fork, with its value taken from its last {@code count} iterations, cut to whole periods of its stalls. */
    Fork fork(Cell cell, int round, int count, double wallSeconds) {
        double period = period(stalls());
        double whole = period == 0 ? 0 : Math.floor(operations(latest(count)) / period) * period;
        int first = steps.size() - count;
        for (double left = operations(latest(count));
                whole > 0 && steps.size() - first > SteadyState.WINDOW && left > whole;
                first++) {
            left -= reports.get(first).iteration().timedOps();
        }
        return ForkReport.fork(reports, cell, wallSeconds, first, window(), round, warmFrom, changing);
    }

    /** Where collections are rare but costly, a short fork would miss them. */
    private double window() {
        List<ForkReport> warm = from(warmFrom);
        long collections = warm.stream()
                .mapToLong(report -> report.step().collected().count())
                .sum();
        double pauses = warm.stream()
                .mapToDouble(report -> report.step().collected().seconds())
                .sum();
        double needed = collections > 0 && pauses > SteadyState.COSTLY_COLLECTIONS * seconds(warm)
                ? COLLECTIONS_IN_WINDOW * seconds(warm) / collections
                : 0;
        return Math.max(limits.window(), Math.min(MAX_WINDOW_SECONDS, needed));
    }

    int count() {
        return reports.size();
    }

    ForkReport last() {
        return reports.get(reports.size() - 1);
    }

    List<ForkReport> latest(int count) {
        return from(Math.max(0, reports.size() - count));
    }

    private List<ForkReport> from(int first) {
        return reports.subList(first, reports.size());
    }

    private static double operations(List<ForkReport> reports) {
        return reports.stream()
                .mapToDouble(report -> report.iteration().timedOps())
                .sum();
    }
}
