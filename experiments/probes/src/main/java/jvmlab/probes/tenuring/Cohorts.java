package jvmlab.probes.tenuring;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Keeps and drops cohorts of objects between collections, as its arguments say:
 *
 * <pre>
 * keep COUNT BYTES   allocate a cohort of COUNT objects, of exactly BYTES each
 * drop               let go of the newest cohort
 * collect COUNT      allocate garbage until COUNT more collections have run
 * full               call System.gc()
 * </pre>
 *
 * <p>A full collection comes first. It moves what start-up left behind to the old generation, and from then on nothing
 * but the cohorts stays alive, so every byte in the log's age tables is theirs.
 */
public final class Cohorts {
    private enum Action {
        KEEP,
        DROP,
        COLLECT,
        FULL
    }

    /** Parsed, and with its holder allocated, before the full collection: neither may be counted as a survivor. */
    private static final class Step {
        final Action action;
        final int count;
        final int bytes;
        final @Nullable Object[] cohort;

        Step(String[] words) {
            action = Action.valueOf(words[0].toUpperCase(Locale.ROOT));
            count = words.length > 1 ? Integer.parseInt(words[1]) : 0;
            bytes = words.length > 2 ? Integer.parseInt(words[2]) : 0;
            cohort = new Object[action == Action.KEEP ? count : 0];
        }
    }

    private final int arrayHeader;
    private final Step[] steps;
    private final Deque<Step> kept;

    private Cohorts(String[] script) throws ReflectiveOperationException {
        arrayHeader = Class.forName("sun.misc.Unsafe")
                .getField("ARRAY_LONG_BASE_OFFSET")
                .getInt(null);
        kept = new ArrayDeque<>(script.length + 1);
        steps = new Step[script.length];
        for (int i = 0; i < script.length; i++) {
            steps[i] = new Step(script[i].split(" ", -1));
        }
    }

    public static void main(String[] script) throws ReflectiveOperationException {
        boolean completed = new Cohorts(script).completes();
        System.out.println(completed ? "completed" : "OutOfMemoryError");
    }

    private boolean completes() {
        // Loading a class allocates, so all that the steps use is loaded now.
        Garbage.collections();
        kept.push(new Step(new String[] {"keep"}));
        drop();
        System.gc();
        // The first object after a collection gets a TLAB made to hold it, however large it is. Let it be garbage.
        Garbage.allocate();
        try {
            for (Step step : steps) {
                run(step);
            }
            return true;
        } catch (OutOfMemoryError expected) {
            while (!kept.isEmpty()) {
                drop();
            }
            return false;
        }
    }

    // Not a switch: that on an enum loads a class of its own.
    private void run(Step step) {
        if (step.action == Action.KEEP) {
            kept.push(step);
            for (int i = 0; i < step.count; i++) {
                step.cohort[i] = new long[(step.bytes - arrayHeader) / Long.BYTES];
            }
        } else if (step.action == Action.DROP) {
            drop();
        } else if (step.action == Action.COLLECT) {
            Garbage.collect(step.count);
        } else {
            System.gc();
        }
    }

    private void drop() {
        Arrays.fill(kept.pop().cohort, null);
    }
}
