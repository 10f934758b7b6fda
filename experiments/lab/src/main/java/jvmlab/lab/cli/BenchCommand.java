package jvmlab.lab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.Bench;
import jvmlab.lab.bench.Matrix;
import jvmlab.lab.bench.Request;
import jvmlab.lab.bench.Results;
import jvmlab.lab.bench.Selection;
import jvmlab.lab.bench.Shard;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.report.BenchPage;
import jvmlab.lab.report.Page;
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
            "  jvmlab bench --jar old.jar --jar new.jar --fail-above 5%%"
        })
final class BenchCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "REGEX", description = "Only benchmarks whose full name holds a match.")
    private String regex = "";

    @Option(
            names = "--matrix",
            paramLabel = "NAME|FILE",
            description =
                    "A YAML file, or class-loading, delegation, escape-analysis, tlab or compressed-oops; repeatable.")
    private List<String> matrices = new ArrayList<>();

    @Option(
            names = "--jar",
            paramLabel = "JAR",
            description = "A JMH jar to measure instead of the built-in one; repeatable.")
    private List<Path> jars = new ArrayList<>();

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

    @Option(names = "--threads", paramLabel = "N|max", description = "Threads in place of those of @Threads.")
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

    @Option(names = "--dry-run", description = "List the cells and the expected time, and measure nothing.")
    private boolean dryRun;

    @Mixin
    private JdkOption jdks;

    @Mixin
    private EffortOptions effort;

    @Mixin
    private GateOption gate;

    @Mixin
    private OutOption out;

    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        var request = new Request(
                selections(),
                Selection.pattern(regex),
                jars,
                jdks.jdks(),
                effort.effort(gate.bound()),
                Shard.parse(shard));
        try (var bench = new Bench(request)) {
            if (dryRun) {
                output.print(BenchPage.of(bench.preview()));
                return ExitCode.DONE;
            }
            Results results = out.measure(bench::measure);
            Page page = BenchPage.of(results);
            output.print(page);
            return ExitCode.of(results.gateFailed(), results.anyFailed());
        }
    }

    /** The command line wins over the matrix. */
    private List<Selection> selections() {
        Map<String, List<String>> flags = named("--variant", variants, Flags::split);
        Map<String, List<String>> values = named("--param", params, list -> List.of(list.split(",", -1)));
        // A gate over two builds is about the builds, whatever the matrix compares.
        String compare = axis == null && jars.size() > 1 && gate.bound() != null ? "jar" : axis;
        List<Selection> selections = matrices.isEmpty()
                ? List.of(Selection.everything())
                : matrices.stream()
                        .distinct()
                        .flatMap(name -> Matrix.read(name).selections().stream())
                        .toList();
        return selections.stream()
                .map(selection -> {
                    Map<String, List<String>> merged = new LinkedHashMap<>(selection.params());
                    merged.putAll(values);
                    return new Selection(
                            selection.heading(),
                            selection.benchmarks(),
                            merged,
                            threads == null ? selection.threads() : threads,
                            flags.isEmpty() ? selection.variants() : flags,
                            compare == null ? selection.compare() : compare);
                })
                .toList();
    }

    private static Map<String, List<String>> named(
            String option, List<String> given, Function<String, List<String>> parse) {
        Map<String, List<String>> byName = new LinkedHashMap<>();
        for (String text : given) {
            int equals = text.indexOf('=');
            if (equals < 1 || text.startsWith("-")) {
                throw new InputException(
                        option + " " + text + " needs a name first, as in " + option + " 'NAME=" + text + "'.");
            }
            if (byName.put(text.substring(0, equals), parse.apply(text.substring(equals + 1))) != null) {
                throw new InputException(option + " " + text.substring(0, equals) + " is given twice.");
            }
        }
        return byName;
    }
}
