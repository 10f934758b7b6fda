package jvmlab.lab.bench.view;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.compare.Compare;
import jvmlab.lab.command.ExitCode;
import jvmlab.lab.command.Feature;
import jvmlab.lab.command.FormatOption;
import jvmlab.lab.page.Page;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Compare two run folders, two of JMH's JSON or CSV files, or two GC logs.",
        footer =
                "%nExamples:%n  jvmlab compare main.json branch.json --fail-above 5%%%n  jvmlab compare before.log after.log")
final class CompareCommand implements Callable<Integer> {

    @Parameters(index = "0", paramLabel = "OLD", description = "The baseline.")
    private Path old = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "What is held against it.")
    private Path current = Path.of("");

    @Mixin
    private GateOption gate;

    @Mixin
    private ToleranceOption tolerance;

    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        Optional<Page> ofOtherKind = Feature.all().stream()
                .flatMap(feature -> feature.compare(old, current).stream())
                .findFirst();
        if (ofOtherKind.isPresent()) {
            if (gate.limits() != null) {
                throw new InputException(
                        "A gate is for benchmarks. One run on each side gives no interval to gate on.");
            }
            output.print(ofOtherKind.get());
            return ExitCode.DONE;
        }
        Results results = Compare.of(old, current, tolerance.ratio(), gate.limits());
        output.print(BenchPage.of(results));
        output.remarksBesideCsv(results.missing());
        output.remarksBesideCsv(results.notes());
        return ExitCode.of(results.completion());
    }
}
