package jvmlab.lab.gclog;

import java.util.function.Consumer;
import jvmlab.lab.gclog.GcEvent.Kind;
import org.jspecify.annotations.Nullable;

/** Gathers the "GC(n) ..." messages of JDK 9 and later into drafts. Goes by the message: decorators are optional. */
final class UnifiedParser {
    private final Tally tally;
    private final Consumer<Draft> out;
    private final ConcurrentCycles cycles;

    /** Two collections can be open at once: up to JDK 11, a full one is logged within the young one that led to it. */
    private @Nullable Draft current;

    private @Nullable Draft outer;
    private @Nullable Draft heldFull;
    private long highestId = Cursor.NONE;
    private long skippedTo = Cursor.NONE;

    UnifiedParser(Tally tally, Consumer<Draft> out) {
        this.tally = tally;
        this.out = out;
        this.cycles = new ConcurrentCycles(tally, this::emit);
    }

    /** Whether the line held any such message. It holds two where a line end was lost. */
    boolean read(String line) {
        boolean found = false;
        for (int at = line.indexOf("GC("); at >= 0; at = line.indexOf("GC(", at + 3)) {
            var message = new Cursor(line, at + 3);
            long id = message.integer();
            if (id != Cursor.NONE && message.skip(") ")) {
                noteId(id);
                message(id, message, line, at);
                found = true;
            }
        }
        return found;
    }

    private void noteId(long id) {
        if (id > highestId + 1 && highestId != Cursor.NONE) {
            skippedTo = id;
        }
        highestId = Math.max(highestId, id);
    }

    private void message(long id, Cursor message, String line, int at) {
        if (message.peek() == ' ') {
            // Half of all lines are such indented details.
            return;
        }
        if (message.skip("- age")) {
            if (!line.contains("mortality")) {
                tally.expect(draft(id).readAge(message));
            }
        } else if (message.skip("Pause ")) {
            pause(id, message, line, at);
        } else if (message.skip("Desired survivor size")) {
            tally.thresholdLines++;
            tally.expect(draft(id).readThreshold(message));
        } else if (message.skip("Age table")) {
            draft(id).startAges();
        } else if (message.skip("To-space exhausted") || (message.skip("Promotion failed") && message.peek() != ',')) {
            draft(id).promotionFailed = true;
        } else if (!regions(id, message) && !generation(id, message)) {
            cycles.message(id, message, line, at);
        }
    }

    /** JDK 11 logs this without the collection's id. */
    void promotionFailed() {
        if (current != null) {
            current.promotionFailed = true;
        }
    }

    private boolean regions(long id, Cursor message) {
        if (message.skip("Eden regions:")) {
            g1(id).eden = expect(message.regions());
        } else if (message.skip("Survivor regions:")) {
            g1(id).survivor = expect(message.regions());
        } else if (message.skip("Old regions:")) {
            g1(id).old = expect(message.regions());
        } else if (message.skip("Humongous regions:")) {
            g1(id).humongous = expect(message.regions());
        } else if (message.skip("Archive regions:")) {
            Space archive = expect(message.regions());
            g1(id).archiveRegions = archive == null ? 0 : archive.before();
        } else {
            return false;
        }
        return true;
    }

    private Draft g1(long id) {
        Draft draft = draft(id);
        draft.collector = LoggedCollector.G1;
        draft.inRegions = true;
        return draft;
    }

    private boolean generation(long id, Cursor message) {
        LoggedCollector collector = LoggedCollector.ofYoungGeneration(message);
        if (collector != LoggedCollector.UNKNOWN && message.skip(": ")) {
            Draft draft = draft(id);
            draft.collector = collector;
            draft.young = expect(message.change());
            draft.eden = message.skip(" Eden:") ? expect(message.change()) : null;
            draft.survivor = message.skip(" From:") ? expect(message.change()) : null;
            return true;
        }
        if (message.skip("Tenured:")
                || message.skip("ParOldGen:")
                || message.skip("PSOldGen:")
                || message.skip("CMS:")) {
            draft(id).old = expect(message.change());
            return true;
        }
        return false;
    }

    private @Nullable Space expect(@Nullable Space space) {
        tally.expect(space != null);
        return space;
    }

    /** A pause is logged twice: its name at the start, and its name, sizes and time at the end. */
    private void pause(long id, Cursor message, String line, int at) {
        PauseLine pause = PauseLine.read(message);
        tally.expect(pause.sound());
        Kind kind = pause.kind();
        Draft draft = kind == Kind.CYCLE_PAUSE ? new Draft(true) : draft(id);
        if (draft.stamp.equals(Stamp.UNKNOWN)) {
            draft.stamp = Stamp.ofDecorators(line, at);
        }
        if (pause.millis() == null) {
            return;
        }
        draft.id = id;
        pause.fill(draft);
        if (pause.startsMarking()) {
            noteId(id + 1);
        }
        if (kind == Kind.CYCLE_PAUSE) {
            cycles.pause(draft);
        } else {
            close(draft);
        }
    }

    private Draft draft(long id) {
        if (current != null && is(current, id)) {
            return current;
        }
        if (outer != null && is(outer, id)) {
            return outer;
        }
        if (current != null) {
            tally.incomplete += outer == null ? 0 : 1;
            outer = current;
        }
        current = new Draft(true);
        current.id = id;
        current.afterGap = id == skippedTo;
        return current;
    }

    private static boolean is(Draft draft, long id) {
        return draft.id != null && draft.id == id;
    }

    private void close(Draft draft) {
        long id = draft.id == null ? Cursor.NONE : draft.id;
        if (current != null && is(current, id)) {
            current = null;
        } else {
            outer = null;
        }
        if (draft.young() && heldFull != null && is(heldFull, id + 1)) {
            separate(draft, heldFull);
            out.accept(draft);
            releaseFull();
        } else if (draft.kind == Kind.FULL && draft.young == null && !draft.inRegions) {
            releaseFull();
            heldFull = draft;
        } else {
            emit(draft);
        }
        // An id far below the highest belongs to the next run.
        highestId = highestId - id > 2 && draft.collector != LoggedCollector.PARNEW ? id : highestId;
    }

    /** The young collection's time and sizes include those of the full one within it. */
    private static void separate(Draft young, Draft full) {
        if (young.pauseMillis != null && full.pauseMillis != null) {
            young.pauseMillis = Math.max(0, young.pauseMillis - full.pauseMillis);
        }
        if (young.heap != null && full.heap != null) {
            young.heap = new Space(young.heap.before(), full.heap.before(), null, full.heap.capacityAfter());
        }
        young.afterGap = false;
        full.afterGap = false;
        full.young = young.young;
        full.old = young.old;
        young.young = null;
        young.old = null;
    }

    private void emit(Draft draft) {
        releaseFull();
        out.accept(draft);
    }

    private void releaseFull() {
        if (heldFull != null) {
            out.accept(heldFull);
            heldFull = null;
        }
    }

    /** At the end of the log, or of a JVM's part of it. */
    void finish() {
        cycles.finish();
        releaseFull();
        tally.incomplete += (current == null ? 0 : 1) + (outer == null ? 0 : 1);
        current = null;
        outer = null;
        highestId = Cursor.NONE;
        skippedTo = Cursor.NONE;
    }
}
