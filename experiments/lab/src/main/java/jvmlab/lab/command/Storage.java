package jvmlab.lab.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.report.Report;
import jvmlab.lab.results.Invocation;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RunWriter;
import picocli.CommandLine.Model.CommandSpec;

/** What surrounds all work that stores records: the folder's lock, the record of the command, and the report. */
public final class Storage {
    /**
     * What the work returned.
     *
     * @param report of all that the folder now holds; empty if none could be made, which the user has been told
     */
    public record Stored<T>(T result, Path folder, Optional<Report> report) {}

    private Storage() {}

    /** Check the input first, since this creates the folder. */
    public static <T> Stored<T> run(CommandSpec command, Path folder, Progress progress, Measurement<T> work) {
        try (var out = new RunWriter(folder, progress)) {
            Invocation.save(command.root().commandLine().getParseResult().originalArgs(), out);
            T result = work.run(out, progress);
            return new Stored<>(result, folder, report(out, progress));
        }
    }

    private static Optional<Report> report(RunWriter out, Progress progress) {
        try {
            var report = new Report(Feature.all(), List.of(out.folder()));
            progress.note("Results are in " + out.path() + ". Open " + report.write(out));
            return Optional.of(report);
        } catch (InputException e) {
            // A record of a newer jvmlab, say, must not cost this run its output.
            progress.note("Results are in " + out.path() + ", without a report: " + e.getMessage());
            return Optional.empty();
        }
    }
}
