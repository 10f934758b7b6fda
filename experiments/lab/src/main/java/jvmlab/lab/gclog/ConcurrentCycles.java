package jvmlab.lab.gclog;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import jvmlab.lab.gclog.GcEvent.Kind;
import org.jspecify.annotations.Nullable;

/** The cycles of ZGC and Shenandoah, and the pauses within any collector's cycles. */
final class ConcurrentCycles {
    /** A minor and a major cycle can run at once. More than that means that ends were lost. */
    private static final int MAX_OPEN = 16;

    private final Tally tally;
    private final Consumer<Draft> out;
    private final Map<Long, Threshold> thresholds = new HashMap<>();

    /** Shenandoah logs no end of a cycle: it is over when the next begins. */
    private @Nullable Draft shenandoah;

    ConcurrentCycles(Tally tally, Consumer<Draft> out) {
        this.tally = tally;
        this.out = out;
    }

    void message(long id, Cursor message, String line, int at) {
        if (message.skip("y: ") || message.skip("Y: ") || message.skip("O: ")) {
            withinGeneration(id, message, line, at);
        } else if (message.skip("Minor Collection")) {
            zgcCycle(id, Kind.YOUNG, LoggedCollector.GENERATIONAL_ZGC, message, Stamp.ofDecorators(line, at));
        } else if (message.skip("Major Collection")) {
            zgcCycle(id, Kind.CYCLE, LoggedCollector.GENERATIONAL_ZGC, message, Stamp.ofDecorators(line, at));
        } else if (message.skip("Garbage Collection")) {
            zgcCycle(id, Kind.CYCLE, LoggedCollector.ZGC, message, Stamp.ofDecorators(line, at));
        } else if (message.skip("New tenuring threshold")) {
            threshold(id, message);
        } else if (line.endsWith("ms") && !message.skip("Concurrent")) {
            // Sizes and a time make it a collection, but not one that is known.
            tally.expect(!line.contains("M->"));
        }
    }

    private void withinGeneration(long id, Cursor message, String line, int at) {
        if (message.skip("Using tenuring threshold:")) {
            threshold(id, message);
        } else if (message.skip("Pause ")) {
            PauseLine pause = PauseLine.read(message);
            tally.expect(pause.sound());
            if (pause.millis() != null) {
                Draft draft = draft(id, Kind.CYCLE_PAUSE, LoggedCollector.GENERATIONAL_ZGC);
                draft.stamp = Stamp.ofDecorators(line, at);
                pause.fill(draft);
                out.accept(draft);
            }
        }
    }

    private void threshold(long id, Cursor message) {
        tally.thresholdLines++;
        long age = message.spaces().integer();
        boolean sound = age >= 0 && age <= Byte.MAX_VALUE;
        tally.expect(sound);
        if (thresholds.size() > MAX_OPEN) {
            thresholds.clear();
        }
        if (sound) {
            thresholds.put(id, new Threshold((int) age, null, null));
        }
    }

    private void zgcCycle(long id, Kind kind, LoggedCollector collector, Cursor message, Stamp stamp) {
        String cause = message.parenthesised();
        if (!message.spaces().atDigit()) {
            return;
        }
        Draft cycle = draft(id, kind, collector);
        cycle.cause = cause == null ? "" : cause;
        cycle.stamp = stamp;
        cycle.heap = message.change();
        cycle.threshold = thresholds.remove(id);
        tally.expect(cycle.heap != null);
        if (cycle.heap != null) {
            out.accept(cycle);
        }
    }

    /** A finished pause, named in its cause. */
    void pause(Draft pause) {
        String name = pause.cause;
        if (name.startsWith("Init ") || name.startsWith("Final ") || name.startsWith("Degenerated")) {
            shenandoahPause(pause, name.toLowerCase(Locale.ROOT));
        } else if (name.startsWith("Mark ") || name.startsWith("Relocate ")) {
            pause.collector = LoggedCollector.ZGC;
        } else if (name.equals("Cleanup")) {
            pause.collector = LoggedCollector.G1;
        } else if (name.equals("Initial Mark")) {
            pause.collector = LoggedCollector.PARNEW;
        }
        out.accept(pause);
    }

    private void shenandoahPause(Draft pause, String name) {
        boolean young = name.contains("(young)");
        pause.collector = young || name.contains("(old)") || name.contains("(global)")
                ? LoggedCollector.GENERATIONAL_SHENANDOAH
                : LoggedCollector.SHENANDOAH;
        if (pause.id != null && (shenandoah == null || !pause.id.equals(shenandoah.id))) {
            endShenandoahCycle();
            shenandoah = draft(pause.id, young ? Kind.YOUNG : Kind.CYCLE, pause.collector);
        }
        if (shenandoah != null) {
            shenandoah.stamp = pause.stamp;
        }
    }

    private void endShenandoahCycle() {
        if (shenandoah != null) {
            shenandoah.threshold = thresholds.remove(shenandoah.id);
            out.accept(shenandoah);
            shenandoah = null;
        }
    }

    private static Draft draft(long id, Kind kind, LoggedCollector collector) {
        var draft = new Draft(true);
        draft.id = id;
        draft.kind = kind;
        draft.collector = collector;
        return draft;
    }

    void finish() {
        endShenandoahCycle();
        thresholds.clear();
    }
}
