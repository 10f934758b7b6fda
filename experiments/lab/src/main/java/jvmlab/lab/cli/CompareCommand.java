package jvmlab.lab.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import jvmlab.lab.bench.Compare;
import jvmlab.lab.bench.Results;
import jvmlab.lab.report.BenchPage;
import jvmlab.lab.report.Format;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = "Compare two stored results: run folders, or JMH's own JSON or CSV files.",
        footer = "%nExample:%n  jvmlab compare main.json branch.json --fail-above 5%%")
final class CompareCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "OLD", description = "The baseline.")
    private Path old = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "What is held against it.")
    private Path current = Path.of("");

    @Mixin
    private GateOption gate;

    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        Results results = Compare.of(old, current, gate.bound());
        output.print(BenchPage.of(results));
        if (output.format() == Format.CSV) {
            // CSV has no place for the cells that were left out, nor for what the files cannot support.
            results.missing().forEach(command.commandLine().getErr()::println);
            results.notes().forEach(command.commandLine().getErr()::println);
        }
        return ExitCode.of(results.gateFailed(), results.anyFailed());
    }
}
