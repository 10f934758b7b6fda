package jvmlab.lab.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jvmlab.lab.InputException;
import jvmlab.lab.report.Report;
import jvmlab.lab.results.Merge;
import jvmlab.lab.results.RunFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Merge runs or shards, and write index.html, Markdown and CSV.",
        footer = "%nExample:%n  jvmlab report shard-1 shard-2 --out merged")
final class ReportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "DIR", description = "The folders of runs.")
    private List<Path> folders = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write the report and a copy of the records. Default: the first folder.")
    private @Nullable Path out;

    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        List<RunFolder> runs =
                folders.stream().distinct().map(RunFolder::existing).toList();
        Report report = Report.of(runs);
        var target = new RunFolder(out == null ? folders.get(0) : out);
        if (Files.isRegularFile(target.path())) {
            throw new InputException("--out needs a folder, and " + target.path() + " is a file.");
        }
        if (!Merge.copy(runs, target)) {
            command.commandLine()
                    .getErr()
                    .println("These runs measure some of the same things, so their records were not copied.");
        }
        Path page = report.write(target);
        output.print(report.whole());
        report.benchmarks().missing().forEach(command.commandLine().getErr()::println);
        command.commandLine().getErr().println("The report is " + page);
        return ExitCode.of(
                report.benchmarks().gateFailed(),
                report.benchmarks().anyFailed()
                        || !report.benchmarks().missing().isEmpty());
    }
}
