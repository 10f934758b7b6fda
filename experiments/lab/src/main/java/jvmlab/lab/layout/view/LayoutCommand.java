package jvmlab.lab.layout.view;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jvmlab.lab.InputException;
import jvmlab.lab.command.ExitCode;
import jvmlab.lab.command.FormatOption;
import jvmlab.lab.command.MeasureOptions;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.UserFlags;
import jvmlab.lab.layout.LayoutRequest;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.Layouts;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.layout.heap.HeapRun;
import jvmlab.lab.layout.heap.Heaps;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "layout",
        description = "Measure the size and layout of objects, or of a whole heap, under each pointer and header mode.",
        footer = {
            "%nWith no class and no class path: built-in specimens, the mark word, and the largest heap that keeps"
                    + " compressed oops.",
            "%nExamples:",
            "  jvmlab layout java.util.HashMap --jdk all",
            "  jvmlab layout com.acme.Order 'byte[17]' --classpath 'target/classes:lib/*'",
            "  jvmlab layout app.jar --classpath 'lib/*' --jdk 25",
            "  jvmlab layout app.hprof"
        })
final class LayoutCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "CLASS|DUMP",
            description =
                    "A class, an array such as 'byte[17]', a package, or a jar. None of its code is run. Or one heap dump, or one class histogram.")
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
            description =
                    "default, no-compressed-oops, no-compressed-class-pointers, uncompressed, align-16, compact-headers,"
                            + " no-compact-headers or compact-headers-no-compressed-oops; repeatable. Default: the first six.")
    private List<String> modes = new ArrayList<>();

    @Option(names = "--flags", paramLabel = "FLAGS", description = "JVM flags for every mode, such as --flags=-Xmx40g.")
    private String flags = "";

    @Option(
            names = "--pid",
            paramLabel = "PID",
            description = "Dump the heap of this JVM of yours, which pauses it, and measure that.")
    private @Nullable Long pid;

    @Mixin
    private FormatOption output;

    @Mixin
    private MeasureOptions options;

    @Override
    public Integer call() {

        List<Mode> chosen = modes.stream().map(Mode::named).distinct().sorted().toList();
        var request = new LayoutRequest(names, classPaths, chosen, UserFlags.forProbes(Flags.split(flags)));
        if (pid != null || names.stream().anyMatch(Heaps::isHeapFile)) {
            return wholeHeap(request);
        }
        List<LayoutRun> runs =
                options.measure(jdks -> new Layouts(jdks, request)).result();
        output.print(LayoutPage.of(runs));
        return ExitCode.of(Layouts.completion(runs));
    }

    private int wholeHeap(LayoutRequest request) {
        Long process = pid;
        if (names.size() != (process == null ? 1 : 0)) {
            throw new InputException(
                    "Give one heap dump, one histogram or --pid, and no other file or class beside it.");
        }
        List<HeapRun> runs = options.measureWithProgress((jdks, progress) -> process == null
                        ? Heaps.ofFile(jdks, request, Path.of(names.getFirst()))
                        : Heaps.ofProcess(jdks, request, process, progress))
                .result();
        output.print(HeapPage.of(runs));
        return ExitCode.of(Heaps.completion(runs));
    }
}
