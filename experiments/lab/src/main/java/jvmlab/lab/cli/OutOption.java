package jvmlab.lab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.report.Report;
import jvmlab.lab.results.Invocation;
import jvmlab.lab.results.Lock;
import jvmlab.lab.results.RunFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --out}, for each command that measures, and what surrounds every measurement. */
final class OutOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to keep the records. Default: a new folder under ./jvmlab-runs/.")
    private @Nullable Path out;

    /** Runs {@code work} with the folder and the machine to itself. Check the input first: this creates the folder. */
    @SuppressWarnings("try") // The locks are only held.
    <T> T measure(BiFunction<RunFolder, Progress, T> work) {
        var folder = new RunFolder(out != null ? out : newFolder());
        try (var progress = new ConsoleProgress(command.commandLine().getErr());
                Lock onFolder = Lock.onFolder(folder);
                Lock onMachine = Lock.onMachine(progress)) {
            if (!ChildJvm.removedVariables().isEmpty()) {
                progress.note("Removed from the environment of the measured JVMs: "
                        + String.join(", ", ChildJvm.removedVariables()) + ".");
            }
            saveCommand(command, folder);
            T result = work.apply(folder, progress);
            progress.note(report(folder));
            return result;
        }
    }

    static void saveCommand(CommandSpec command, RunFolder folder) {
        Invocation.save(command.root().commandLine().getParseResult().originalArgs(), folder);
    }

    /** Writes the report of all that the folder holds, and says where it is. */
    static String report(RunFolder folder) {
        try {
            return "Results are in " + folder.path() + ". Open "
                    + Report.of(List.of(folder)).write(folder);
        } catch (InputException e) {
            // An earlier run's damaged record must not cost this run its output.
            return "Results are in " + folder.path() + ", without a report: " + e.getMessage();
        }
    }

    private Path newFolder() {
        String name = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault()))
                + "-" + command.name();
        Path folder = Path.of("jvmlab-runs", name);
        return Files.exists(folder)
                ? Path.of(folder + "-" + ProcessHandle.current().pid())
                : folder;
    }
}
