package jvmlab.lab.bench.measure;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Optional;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.RunWriter;

/**
 * Where the cells of one comparison keep what their JVMs print.
 *
 * @param record the name of the comparison's record
 */
record CellLogs(RunWriter out, String record) {
    private static final String GROUP = "bench";

    /** Returns the file's path from the run folder, or empty if there is nothing to keep. */
    Optional<String> save(int side, String kind, String text) {
        String kept = text.lines()
                .filter(line -> !Exit.isUsualWarning(line))
                .map(Redaction::output)
                .collect(joining("\n", "", "\n"));
        return kept.isBlank() ? Optional.empty() : Optional.of(out.saveLog(GROUP, name(side, kind), kept));
    }

    /** For a profiler that writes files of its own. It has the name of its log, without the ending. */
    Path folder(int side, String kind) {
        return out.path().resolve("logs", GROUP, name(side, kind)).toAbsolutePath();
    }

    private String name(int side, String kind) {
        return record + "-" + (side + 1) + "-" + kind;
    }
}
