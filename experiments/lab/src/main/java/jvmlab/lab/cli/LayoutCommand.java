package jvmlab.lab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.layout.LayoutRequest;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.Layouts;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.report.LayoutPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "layout",
        description = "Measure the size and layout of objects under each pointer and header mode.",
        footer = {
            "%nWith no class and no class path: built-in specimens, the mark word, and the largest heap that keeps"
                    + " compressed oops.",
            "%nExamples:",
            "  jvmlab layout java.util.HashMap --jdk all",
            "  jvmlab layout com.acme.Order 'byte[17]' --classpath 'target/classes:lib/*'",
            "  jvmlab layout app.jar --classpath 'lib/*' --jdk 25"
        })
final class LayoutCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "CLASS",
            description = "A class, an array such as 'byte[17]', a package, or a jar. None of its code is run.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = {"--classpath", "--class-path", "-cp"},
            paramLabel = "PATH",
            description = "Jars and folders, as for java. With no CLASS, every class in them is measured.")
    private List<String> classPaths = new ArrayList<>();

    @Option(
            names = "--mode",
            paramLabel = "NAME",
            split = ",",
            description = "default, no-compressed-oops, no-compressed-class-pointers, uncompressed, align-16 or"
                    + " compact-headers; repeatable. Default: all six.")
    private List<String> modes = new ArrayList<>();

    @Option(names = "--flags", paramLabel = "FLAGS", description = "JVM flags for every mode, such as --flags=-Xmx40g.")
    private String flags = "";

    @Mixin
    private JdkOption jdk;

    @Mixin
    private FormatOption output;

    @Mixin
    private OutOption out;

    @Override
    public Integer call() {
        Layouts.warmUp();
        List<Mode> chosen = modes.isEmpty()
                ? List.of(Mode.values())
                : modes.stream().map(Mode::named).distinct().sorted().toList();
        var layouts = new Layouts(jdk.jdks(), new LayoutRequest(names, classPaths, chosen, Flags.split(flags)));
        List<LayoutRun> runs = out.measure(layouts::run);
        output.print(LayoutPage.of(runs));
        return ExitCode.of(false, anyFailed(runs));
    }

    static boolean anyFailed(List<LayoutRun> runs) {
        return !runs.stream().allMatch(LayoutRun::complete);
    }
}
