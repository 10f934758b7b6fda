package jvmlab.lab.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import jvmlab.lab.NativeText;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.results.MachineLock;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * {@code --jdk} and {@code --out}, for each command that starts JVMs. A command gets its JDKs only here, and only while
 * it has the machine to itself: even the JVM that checks a flag would disturb another run's timing.
 */
public final class MeasureOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--jdk",
            paramLabel = "HOME|VERSION|all",
            description = "A JDK to measure; repeatable. Default: the one that jvmlab runs on.")
    private List<String> jdks = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to keep the records. Default: a new folder under ./jvmlab-runs/.")
    private @Nullable Path out;

    /** Plans a measurement, which is where bad input is refused, and only then creates the folder and runs it. */
    public <T> Storage.Stored<T> measure(Function<List<Jdk>, Measurement<T>> plan) {
        return measureWithProgress((chosen, _) -> plan.apply(chosen));
    }

    /** The same, where the planning takes long enough to report on it. */
    public <T> Storage.Stored<T> measureWithProgress(BiFunction<List<Jdk>, Progress, Measurement<T>> plan) {
        if (out != null) {
            RunWriter.requireAvailable(out);
        }
        return withMachine((chosen, progress) -> {
            try (Measurement<T> work = plan.apply(chosen, progress)) {
                if (!ChildJvm.removedVariables().isEmpty()) {
                    progress.note("Removed from the environment of the measured JVMs: "
                            + String.join(", ", ChildJvm.removedVariables()) + ".");
                }
                return Storage.run(command, out != null ? out : newFolder(), progress, work);
            }
        });
    }

    /** For work that starts JVMs but stores nothing, such as a dry run. */
    @SuppressWarnings("try") // The lock is only held.
    public <T> T withMachine(BiFunction<List<Jdk>, Progress, T> work) {
        NativeText.requireCurrentFolder();
        try (var progress = new ConsoleProgress(command);
                MachineLock lock = MachineLock.await(progress)) {
            return work.apply(Jdks.select(jdks), progress);
        }
    }

    private Path newFolder() {
        String name = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault()))
                + "-" + command.name();
        Path folder = Path.of(RunFolder.USUAL_PARENT, name);
        return Files.exists(folder)
                ? Path.of(folder + "-" + ProcessHandle.current().pid())
                : folder;
    }
}
