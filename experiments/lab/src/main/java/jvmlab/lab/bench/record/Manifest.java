package jvmlab.lab.bench.record;

import java.util.List;
import java.util.Objects;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/**
 * Which records make up one shard of one run. A folder can also hold records of earlier commands; no manifest names
 * those, so no table shows them.
 *
 * @param plan the same for all shards of a run, on whatever machine
 * @param gate over the ratios of all shards
 * @param smokeForks the forks of each cell in a smoke run, which has too few for an interval; null in any other run
 * @param spentBudget the budget in seconds under which it ran to its end; null while it has not
 */
public record Manifest(
        String plan,
        Shard shard,
        @Nullable Gate gate,
        List<Entry> entries,
        @Nullable Integer smokeForks,
        @Nullable Double spentBudget) {
    public static final String KIND = "bench-manifest";

    /** The name of a record, and its place in the tables of the whole run. */
    public record Entry(int position, String record) {}

    public String name() {
        return "shard-" + shard.index() + "-of-" + shard.count();
    }

    public Manifest finished(double budget) {
        return new Manifest(plan, shard, gate, entries, smokeForks, budget);
    }

    /** The forks that a comparison needs to count as measured. */
    int leastForks() {
        return Objects.requireNonNullElse(smokeForks, StoppingRule.MIN_FORKS);
    }

    public boolean sameRunAs(Manifest other) {
        return plan.equals(other.plan) && shard.count() == other.shard.count();
    }
}
