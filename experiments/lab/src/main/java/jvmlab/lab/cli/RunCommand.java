package jvmlab.lab.cli;

import java.util.List;
import java.util.concurrent.Callable;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.Bench;
import jvmlab.lab.bench.Matrix;
import jvmlab.lab.bench.Request;
import jvmlab.lab.bench.Selection;
import jvmlab.lab.bench.Shard;
import jvmlab.lab.claims.Claims;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.layout.LayoutRequest;
import jvmlab.lab.layout.Layouts;
import jvmlab.lab.report.Report;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.tenuring.TenuringLab;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "run",
        description = "Run every kind of experiment, then write the report. Takes a few minutes a JDK.",
        footer = {"%nExamples:", "  jvmlab run", "  jvmlab run --full --jdk all --out everything"})
final class RunCommand implements Callable<Integer> {
    @Option(names = "--full", description = "Every cell of the built-in matrices, not a quick selection.")
    private boolean full;

    @Mixin
    private JdkOption jdk;

    @Mixin
    private EffortOptions effort;

    @Mixin
    private OutOption out;

    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        List<Jdk> jdks = jdk.jdks();
        List<Selection> selections = Matrix.BUILT_IN.stream()
                .map(Matrix::read)
                .flatMap(matrix -> (full ? matrix.selections() : matrix.quick()).stream())
                .toList();
        try (var bench = new Bench(
                new Request(selections, Selection.pattern(""), List.of(), jdks, effort.effort(null), Shard.WHOLE))) {
            return out.measure((folder, progress) -> {
                progress.note("Benchmarks ...");
                boolean failed = bench.measure(folder, progress).anyFailed();
                failed |= experiments(jdks, folder, progress);
                output.print(Report.of(List.of(folder)).whole());
                return ExitCode.of(false, failed);
            });
        }
    }

    /** Whether any failed. */
    private static boolean experiments(List<Jdk> jdks, RunFolder folder, Progress progress) {
        progress.note("Object layouts ...");
        boolean failed = LayoutCommand.anyFailed(new Layouts(jdks, LayoutRequest.BUILT_IN).run(folder, progress));
        progress.note("Tenuring ...");
        failed |= TenuringCommand.anyFailed(TenuringLab.plan(jdks).run(folder, progress));
        progress.note("Claims ...");
        return ClaimsCommand.anyFailed(Claims.runAll(jdks, folder, progress)) || failed;
    }
}
