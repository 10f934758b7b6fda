package jvmlab.lab.bench.measure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.plan.Budget;
import jvmlab.lab.bench.plan.Cell;
import jvmlab.lab.bench.plan.Comparison;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Drift;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/**
 * Measures comparisons in rounds. First every cell gets its least forks. Then each round goes to the open comparison
 * that gains most from it for its time, until none is open or the budget is spent.
 */
final class Rounds {
    /** With more forks alive than this, too much time would pass between the turns of a pair. */
    private static final int MOST_TOGETHER = 8;

    /** Later forks of a cell that did not settle are kept short: it is marked whatever they show. */
    private static final double DRIFTING_FORK_SECONDS = 3;

    private final Launcher launcher;
    private final Budget budget;
    private final @Nullable Gate gate;
    private final RunWriter out;
    private final Progress progress;
    private final List<Job> jobs = new ArrayList<>();
    private final long start = System.nanoTime();
    private double spentBefore;
    private int forksOwed;
    private final TimeLeft timeLeft = new TimeLeft();
    private double expectedAtStart;

    private static final class Job {
        final Comparison comparison;
        final String name;
        ComparisonRecord record;
        Optional<NextRound> next = Optional.empty();

        Job(Comparison comparison, String name, ComparisonRecord record) {
            this.comparison = comparison;
            this.name = name;
            this.record = record;
        }
    }

    Rounds(Launcher launcher, Budget budget, @Nullable Gate gate, RunWriter out, Progress progress) {
        this.launcher = launcher;
        this.budget = budget;
        this.gate = gate;
        this.out = out;
        this.progress = progress;
    }

    /** Adds a comparison, with what has been measured of it so far. */
    void add(Comparison comparison, String name, ComparisonRecord record) {
        jobs.add(new Job(comparison, name, record));
        spentBefore += record.seconds();
        forksOwed += forksOwed(record);
        expectedAtStart += secondsOwed(record);
    }

    /** Runs what is owed and, if {@code further}, what is open. */
    void run(boolean further) {
        for (Job job : jobs) {
            payOwed(job);
            job.next = further && budget.sequential() ? NextRound.of(job.record, gate) : Optional.empty();
        }
        for (Optional<Job> job = mostPromising(); job.isPresent(); job = mostPromising()) {
            round(job.get(), job.get().next.orElseThrow().sides());
            payOwed(job.get());
            job.get().next = NextRound.of(job.get().record, gate);
        }
        progress.step(1, 1, "");
    }

    /** After all scores, so that no profiler takes from their budget. */
    void profile(Profiling profiling) {
        for (Job job : jobs) {
            ComparisonRecord profiled =
                    profiling.complete(job.comparison, job.record, new CellLogs(out, job.name), progress);
            if (!profiled.equals(job.record)) {
                out.save(ComparisonRecord.KIND, job.name, profiled);
            }
        }
    }

    private void payOwed(Job job) {
        for (List<Integer> sides = owed(job.record); !sides.isEmpty(); sides = owed(job.record)) {
            round(job, sides);
        }
    }

    /** The sides that get a round whatever the budget: for their least forks, or to confirm that they fail the gate. */
    private List<Integer> owed(ComparisonRecord record) {
        List<Integer> sides = record.shortOf(budget.leastForks());
        return !sides.isEmpty() || gate == null
                ? sides
                : IntStream.range(1, record.sides().size())
                        .filter(side -> record.pairs(side) < StoppingRule.MAX_ROUNDS)
                        .filter(side -> gate.checks(record, side).stream().anyMatch(Gate.Check::awaitsConfirmation))
                        .boxed()
                        .toList();
    }

    /** A gate that cannot tell comes first. It may also exceed the budget, unless the user has set that. */
    private Optional<Job> mostPromising() {
        double left = budgetLeft();
        boolean mayExceed = budget.effort().budget() == null;
        return jobs.stream()
                .filter(job -> job.next
                        .filter(round -> round.seconds() <= left || (round.urgent() && mayExceed))
                        .isPresent())
                .max(Comparator.comparing(
                        job -> job.next.orElseThrow(),
                        Comparator.comparing(NextRound::urgent).thenComparingDouble(NextRound::gain)));
    }

    private double budgetLeft() {
        return budget.total() - spentBefore - elapsed();
    }

    /** One fork of each of these sides, in as many groups as it takes, each with a fork of the baseline. */
    private void round(Job job, List<Integer> wanted) {
        boolean compared = NextRound.isCompared(job.record);
        List<Integer> others =
                wanted.stream().filter(side -> side != 0 || !compared).toList();
        int first = 0;
        do {
            List<Integer> sides =
                    new ArrayList<>(others.subList(first, Math.min(others.size(), first + MOST_TOGETHER - 1)));
            if (compared && job.record.sides().get(0).runnable()) {
                sides.add(0, 0);
            }
            report(job.comparison.sides().get(sides.get(0)));
            int owedBefore = forksOwed(job.record);
            job.record = new Round(launcher, job.comparison, job.record, this::limits, new CellLogs(out, job.name))
                    .run(sides);
            forksOwed -= owedBefore - forksOwed(job.record);

            out.save(ComparisonRecord.KIND, job.name, job.record);
            first += MOST_TOGETHER - 1;
        } while (first < others.size());
    }

    private ForkLimits limits(ComparisonRecord record, int side, int together) {
        CellRecord cell = record.sides().get(side);
        double most = budget.longestFork(spentBefore + elapsed(), Math.max(0, forksOwed - together), together);
        if (!cell.forks().isEmpty()) {
            // Sides with the same code warm up equally long, or a difference in that would look like one in their cost.
            return taught(cell, most)
                    .atLeast(record.sides().stream()
                            .filter(other -> other.runnable() && !other.forks().isEmpty() && !other.drifts())
                            .filter(other -> other.id().runsSameCodeAs(cell.id()))
                            .mapToDouble(other -> taught(other, most).least())
                            .max()
                            .orElse(0));
        }
        // A side may scout for less time only beside the one whose findings it can use.
        boolean first = together == 1
                || record.sides().stream()
                        .limit(side)
                        .noneMatch(other -> other.runnable() && other.id().runsSameCodeAs(cell.id()));
        return ForkLimits.scouting(budget.scout(first), budget, most);
    }

    private static ForkLimits taught(CellRecord cell, double most) {
        return ForkLimits.after(
                cell.forks(),
                Unit.parse(Objects.requireNonNull(cell.observed()).unit()),
                cell.drift() != Drift.NONE ? Math.min(most, DRIFTING_FORK_SECONDS) : most);
    }

    private int forksOwed(ComparisonRecord record) {
        return record.shortOf(budget.leastForks()).stream()
                .mapToInt(side ->
                        budget.leastForks() - record.sides().get(side).forks().size())
                .sum();
    }

    private double secondsOwed(ComparisonRecord record) {
        return record.sides().stream()
                .filter(CellRecord::runnable)
                .mapToDouble(cell -> budget.owed(cell.forks().size()))
                .sum();
    }

    private void report(Cell cell) {
        double owed = forksOwed == 0
                ? 0
                : jobs.stream().mapToDouble(job -> secondsOwed(job.record)).sum();
        boolean mayGoOn = budget.sequential() && budget.effort().needsTimes();
        double left = timeLeft.at(elapsed(), expectedAtStart - owed, owed, mayGoOn ? budgetLeft() : 0);
        progress.time(
                (int) elapsed(), (int) Math.ceil(left), mayGoOn, cell.shown().describe() + " on " + cell.jdk());
    }

    private double elapsed() {
        return (System.nanoTime() - start) / 1e9;
    }
}
