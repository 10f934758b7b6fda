package jvmlab.lab.bench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.ComparisonRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Pairing;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.BytesPerOp;
import jvmlab.lab.stats.WarmUpSignal;
import org.jspecify.annotations.Nullable;

/** Says what is in doubt about a measured cell, and what was unusual in measuring it. */
final class CellState {
    private CellState() {}

    static Row.State of(ComparisonRecord comparison, int side, @Nullable Double bytesPerOp) {
        CellRecord cell = comparison.sides().get(side);
        Pairing pairing = comparison.pairing();
        List<String> remarks = remarks(cell, pairing, side, bytesPerOp);
        int forks = cell.forks().size();
        if (pairing != null && pairing.wrongLength().contains(side)) {
            String reason = "an operation costs another time in a long iteration than in a short one, and this score is"
                    + " for short ones. Give --iteration the length that you mean, such as 1s";
            return new Row.State(Status.OK, reason, forks, false, Doubt.LENGTH_MATTERS, remarks);
        }
        if (cell.drifts()) {
            return new Row.State(Status.OK, drift(cell), forks, false, Doubt.STILL_CHANGING, remarks);
        }
        return Row.State.ofTwoGroups(cell.costs(), remarks)
                .orElse(new Row.State(Status.OK, null, forks, true, null, remarks));
    }

    private static List<String> remarks(
            CellRecord cell, @Nullable Pairing pairing, int side, @Nullable Double bytesPerOp) {
        List<String> remarks = new ArrayList<>();
        if (pairing != null && pairing.apart() != null) {
            remarks.add("the sides ran one after the other, which is less precise than by turns, because "
                    + pairing.apart());
        }
        if (pairing != null && pairing.ownLength().contains(side)) {
            remarks.add("its cost depends on the length of an iteration, so it ran iterations of its own length");
        }
        boolean threadsEnded = cell.forks().stream()
                .allMatch(fork -> fork.steady().stream().anyMatch(iteration -> iteration.bytes() == null));
        if (threadsEnded && !cell.id().singleShot()) {
            remarks.add("B/op is not known, because its threads end, and this JDK forgets what a thread allocated when"
                    + " it ends. JDK 21 and later do not");
        }
        Integer opsPerCall = cell.observed() == null ? null : cell.observed().opsPerInvocation();
        double operations = cell.forks().stream()
                .mapToDouble(fork -> fork.iterations().stream()
                        .mapToDouble(Fork.Iteration::timedOps)
                        .sum())
                .max()
                .orElse(0);
        if (opsPerCall != null
                && bytesPerOp != null
                && BytesPerOp.mayStillFall(
                        bytesPerOp * opsPerCall / cell.invocationsPerBatch(), operations / opsPerCall)) {
            remarks.add(String.format(
                    Locale.ROOT,
                    "B/op may fall in a longer run: no fork called the method the %,d times that C2 can need before"
                            + " it removes objects there. A longer --scout would show that",
                    BytesPerOp.CALLS_UNTIL_C2));
        }
        return remarks;
    }

    private static String drift(CellRecord cell) {
        String seen = cell.signal().map(CellState::words).orElse("it was still changing, or still touching new heap");
        if (cell.id().singleShot()) {
            return "in its last shots " + seen + ". Give it more @Warmup iterations";
        }
        double longest = cell.forks().stream()
                .filter(fork -> !fork.settled() || cell.forks().stream().allMatch(Fork::settled))
                .mapToDouble(Fork::seconds)
                .max()
                .orElseThrow();
        return "after " + Math.round(longest) + " s " + seen;
    }

    private static String words(WarmUpSignal signal) {
        return switch (signal) {
            case FALLING_COST -> "it was still getting faster";
            case RISING_COST -> "it was still getting slower";
            case COMPILER -> "the JIT compiler was still at work";
            case UNTOUCHED_HEAP ->
                "it was still paying for the first use of its heap. Add -XX:+AlwaysPreTouch and an"
                        + " -Xms as large as -Xmx";
            case AGEING -> "its collections were still copying the objects of its set-up";
            case FALLING_ALLOCATION -> "it was still allocating less and less";
        };
    }
}
