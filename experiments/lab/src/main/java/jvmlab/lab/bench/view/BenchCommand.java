package jvmlab.lab.bench.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Function;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.jmh.InPlaceOfAnnotations;
import jvmlab.lab.bench.measure.Bench;
import jvmlab.lab.bench.plan.Effort;
import jvmlab.lab.bench.plan.NameFilter;
import jvmlab.lab.bench.plan.Overrides;
import jvmlab.lab.bench.plan.Request;
import jvmlab.lab.bench.plan.Selection;
import jvmlab.lab.bench.record.Shard;
import jvmlab.lab.command.ExitCode;
import jvmlab.lab.command.FormatOption;
import jvmlab.lab.command.MeasureOptions;
import jvmlab.lab.command.Storage;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.UserFlags;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "bench",
        description = "Measure JMH benchmarks across flags, JDKs or builds, and compare them.",
        footer = {
            "%nExamples:",
            "  jvmlab bench --matrix escape-analysis --jdk all",
            "  jvmlab bench Parse --jar my.jar --variant on= --variant 'off=-XX:-UseTLAB'",
            "  jvmlab bench --jar old.jar --jar new.jar --fail-above 5%%",
            "  jvmlab bench --base main --build 'mvn -q package' --jar target/benchmarks.jar --fail-above 5%%"
        })
final class BenchCommand implements Callable<Integer> {
    @Parameters(paramLabel = "REGEX", description = "Only benchmarks whose full name holds a match of one of these.")
    private List<String> included = new ArrayList<>();

    @Option(
            names = {"-e", "--exclude"},
            paramLabel = "REGEX",
            split = ",",
            description = "Leave out the benchmarks that match; repeatable.")
    private List<String> excluded = new ArrayList<>();

    @Option(
            names = "--matrix",
            paramLabel = "NAME|FILE",
            description =
                    "A YAML file, or class-loading, delegation, escape-analysis, tlab or compressed-oops; repeatable.")
    private List<String> matrices = new ArrayList<>();

    @Mixin
    private BuildOptions builds;

    @Option(
            names = "--variant",
            paramLabel = "NAME=FLAGS",
            description = "JVM flags to add; repeatable. The first is the baseline.")
    private List<String> variants = new ArrayList<>();

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=A,B",
            description = "Values in place of those of @Param; repeatable.")
    private List<String> params = new ArrayList<>();

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "N|max|hmax",
            description = "Threads in place of those of @Threads.")
    private @Nullable String threads;

    @Option(
            names = "--compare",
            paramLabel = "AXIS",
            description =
                    "jar, variant, jdk, benchmark or a parameter. Default: the matrix's, or the first of jar, variant"
                            + " and jdk that has several values.")
    private @Nullable String axis;

    @Option(names = "--shard", paramLabel = "I/N", description = "Measure only part I of N; `report` merges the parts.")
    private String shard = Shard.WHOLE.toString();

    @Option(
            names = {"--dry-run", "-lp"},
            description = "List the cells and the expected time, and measure nothing.")
    private boolean dryRun;

    @Option(
            names = {"-l", "--list"},
            description = "List the names of the benchmarks, and measure nothing.")
    private boolean list;

    @Mixin
    private JmhOptions jmh;

    @Mixin
    private JmhResultFile resultFile;

    @Mixin
    private EffortOptions effort;

    @Mixin
    private GateOption gate;

    @Mixin
    private MeasureOptions options;

    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        var overrides = new Overrides(
                named("--variant", variants, flags -> UserFlags.forTiming(Flags.split(flags))),
                named("--param", params, values -> List.of(values.split(",", -1))),
                threads,
                axis);
        Effort time = effort.effort(gate.limits());
        List<Selection> selections = overrides.applyTo(matrices, builds.count(), time);
        var only = new NameFilter(
                included.stream().map(Selection::pattern).toList(),
                excluded.stream().map(Selection::pattern).toList());
        InPlaceOfAnnotations settings = jmh.settings();
        List<String> notes = jmh.notes();
        Shard part = Shard.parse(shard);
        resultFile.check();
        // All that is quick to check has been, because the builds can take minutes.
        BiFunction<List<Jdk>, Progress, Bench> plan = (jdks, progress) -> {
            notes.forEach(progress::note);
            return new Bench(
                    new Request(selections, only, builds.builds(progress), settings, jmh.profilers(), time, part),
                    jdks);
        };
        if (dryRun || list) {
            Bench.Preview preview = options.withMachine((jdks, progress) -> {
                try (Bench bench = plan.apply(jdks, progress)) {
                    return bench.preview(progress);
                }
            });
            output.print(list ? BenchPage.names(preview) : BenchPage.of(preview));
            return ExitCode.DONE;
        }
        Storage.Stored<Results> run = options.measureWithProgress(plan::apply);
        output.print(BenchPage.of(run.result()));
        resultFile.write(run.folder());
        return ExitCode.of(run.result().completion());
    }

    private static <T> Map<String, T> named(String option, List<String> given, Function<String, T> parse) {
        Map<String, T> byName = new LinkedHashMap<>();
        for (String text : given) {
            int equals = text.indexOf('=');
            if (equals < 1 || text.startsWith("-")) {
                throw new InputException("Each " + option + " needs a name first, as in " + option
                        + (option.equals("--param") ? " size=10,1000." : " 'off=-XX:-UseTLAB'."));
            }
            if (byName.put(text.substring(0, equals), parse.apply(text.substring(equals + 1))) != null) {
                throw new InputException(option + " " + text.substring(0, equals) + " is given twice.");
            }
        }
        return byName;
    }
}
