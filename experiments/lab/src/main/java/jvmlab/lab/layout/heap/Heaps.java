package jvmlab.lab.layout.heap;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.layout.InEachMode;
import jvmlab.lab.layout.LayoutRequest;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RecordName;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/** Sizes one heap on some JDKs. The heap is read when this is made, so that a bad file is refused before anything is stored. */
public final class Heaps implements Measurement<List<HeapRun>> {
    private static final String KIND = "heap";

    private final Map<Jdk, InEachMode> probes = new LinkedHashMap<>();
    private final LayoutRequest request;
    private final String subject;
    private final Object identity;
    private final HeapSource source;

    private Heaps(List<Jdk> jdks, LayoutRequest request, String subject, Object identity, Supplier<HeapSource> read) {
        jdks.forEach(jdk -> probes.put(jdk, new InEachMode(jdk, request.flags())));
        this.request = request;
        this.subject = subject;
        this.identity = identity;
        source = read.get();
    }

    /** Whether an argument of {@code layout} is meant as a dump or a histogram, and not as classes. */
    public static boolean isHeapFile(String name) {
        return name.matches("(?i).*\\.(hprof|hprof\\.gz)")
                || (new File(name).isFile() && !name.matches("(?i).*\\.(jar|war|zip|class)"));
    }

    public static Heaps ofFile(List<Jdk> jdks, LayoutRequest request, Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " does not exist.");
        }
        return new Heaps(
                jdks,
                request,
                String.valueOf(file.getFileName()),
                List.of(
                        file.toAbsolutePath().normalize().toString(),
                        file.toFile().lastModified()),
                () -> Census.isDump(file) ? new DumpedHeap(Census.of(file)) : ClassHistogram.read(file, request));
    }

    public static Heaps ofProcess(List<Jdk> jdks, LayoutRequest request, long pid, Progress progress) {
        return new Heaps(
                jdks,
                request,
                "process " + pid,
                List.of(pid, System.currentTimeMillis()),
                () -> new DumpedHeap(LiveHeap.of(pid, progress)));
    }

    public static List<HeapRun> load(List<RunFolder> folders) {
        return RunFolder.loadAll(
                folders,
                KIND,
                HeapRun.class,
                Comparator.comparing(HeapRun::subject)
                        .thenComparingInt(run -> run.jdk().feature()));
    }

    public static Completion completion(List<HeapRun> runs) {
        return Completion.failedIf(runs.stream()
                .anyMatch(run -> run.baseline().isEmpty()
                        || run.modes().stream().anyMatch(mode -> mode.status() == Status.FAILED)));
    }

    @Override
    public List<HeapRun> run(RunWriter out, Progress progress) {
        request.flags().notes().forEach(progress::note);
        List<HeapRun> runs = new ArrayList<>();
        probes.forEach((jdk, probe) -> {
            HeapRun run = sized(jdk, probe.measure(source.plan(jdk), modes(jdk), () -> {}));
            out.save(KIND, RecordName.of(jdk.toString(), run.jdk(), run.machine(), identity, request), run);
            runs.add(run);
        });
        return runs;
    }

    private List<Mode> modes(Jdk jdk) {
        Mode both = Mode.COMPACT_HEADERS_NO_COMPRESSED_OOPS;
        boolean wanted = request.modes().isEmpty()
                && source.needsBoth()
                && both.lackedBy(jdk).isEmpty();
        return Stream.concat(request.modesOn(jdk).stream(), Stream.of(both).filter(_ -> wanted))
                .toList();
    }

    private HeapRun sized(Jdk jdk, List<LayoutRun.InMode> answers) {
        Map<Mode, Measures> measured = new EnumMap<>(Mode.class);
        answers.forEach(answer -> Stream.ofNullable(answer.inspection())
                .forEach(found -> measured.put(answer.mode(), Measures.of(found))));
        HeapSource.Sized sized = measured.isEmpty() ? null : source.size(jdk, List.copyOf(measured.values()));
        List<String> flags = Redaction.each(request.flags().kept());
        List<HeapRun.InMode> modes = answers.parallelStream()
                .map(answer -> inMode(answer, flags, measured.get(answer.mode()), sized))
                .toList();
        if (sized == null) {
            return new HeapRun(jdk.build(), ThisMachine.describe(), subject, flags, null, modes, List.of(), List.of());
        }
        Measures baseline = Objects.requireNonNull(measured.get(
                HeapRun.baseline(modes, sized.origin()).orElseThrow().mode()));
        return new HeapRun(
                jdk.build(),
                ThisMachine.describe(),
                subject,
                flags,
                sized.origin(),
                modes,
                sized.nearSteps().apply(baseline),
                sized.notes());
    }

    private static HeapRun.InMode inMode(
            LayoutRun.InMode answer,
            List<String> flags,
            @Nullable Measures measures,
            HeapSource.@Nullable Sized sized) {
        if (measures == null || sized == null) {
            return new HeapRun.InMode(
                    answer.mode(), List.of(), answer.status(), answer.reason(), null, null, List.of());
        }
        HeapSource.Sizes sizes = sized.in().apply(measures);
        return new HeapRun.InMode(
                answer.mode(),
                answer.flagsOver(flags),
                Status.OK,
                null,
                measures.widths(),
                sizes.waste(),
                sizes.classes());
    }
}
