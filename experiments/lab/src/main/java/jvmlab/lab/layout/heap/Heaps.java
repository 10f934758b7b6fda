package jvmlab.lab.layout.heap;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.layout.InEachMode;
import jvmlab.lab.layout.LayoutPlan;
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
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Sizes one heap on some JDKs. All the work is done when this is made, so that a bad file is refused before anything is stored. */
public final class Heaps implements Measurement<List<HeapRun>> {
    private static final String KIND = "heap";

    private final LayoutRequest request;
    private final String subject;
    private final Object identity;
    private final List<HeapRun> runs;

    private Heaps(
            List<Jdk> jdks,
            LayoutRequest request,
            String subject,
            Object identity,
            Function<Consumer<HeapSource.Questions>, HeapSource> read) {
        this.request = request;
        this.subject = subject;
        this.identity = identity;
        List<InEachMode> probes =
                jdks.stream().map(jdk -> new InEachMode(jdk, request.flags())).toList();
        List<Future<List<LayoutRun.InMode>>> answers = new ArrayList<>();
        HeapSource source;
        // The probes use the other cores while a dump is read for the second time.
        try (ExecutorService meanwhile = Executors.newSingleThreadExecutor()) {
            source = read.apply(questions -> {
                for (int i = 0; i < jdks.size(); i++) {
                    LayoutPlan plan = questions.plan(jdks.get(i));
                    List<Mode> modes = modes(jdks.get(i), questions);
                    InEachMode probe = probes.get(i);
                    answers.add(meanwhile.submit(() -> probe.measure(plan, modes, () -> {})));
                }
            });
        }
        runs = IntStream.range(0, jdks.size())
                .mapToObj(i -> sized(jdks.get(i), result(answers.get(i)), source))
                .toList();
    }

    private static <T> T result(Future<T> done) {
        return done.state() == Future.State.FAILED ? ExceptionUtils.rethrow(done.exceptionNow()) : done.resultNow();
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
                ask -> {
                    if (Census.isDump(file)) {
                        return DumpedHeap.read(file, ask);
                    }
                    ClassHistogram histogram = ClassHistogram.read(file, request);
                    ask.accept(histogram);
                    return histogram;
                });
    }

    public static Heaps ofProcess(List<Jdk> jdks, LayoutRequest request, long pid, Progress progress) {
        return new Heaps(
                jdks,
                request,
                "process " + pid,
                List.of(pid, System.currentTimeMillis()),
                ask -> LiveHeap.of(pid, progress, ask));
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
        runs.forEach(run -> out.save(
                KIND, RecordName.of("JDK " + run.jdk().feature(), run.jdk(), run.machine(), identity, request), run));
        return runs;
    }

    private List<Mode> modes(Jdk jdk, HeapSource.Questions questions) {
        Mode both = Mode.COMPACT_HEADERS_NO_COMPRESSED_OOPS;
        boolean wanted = request.modes().isEmpty()
                && questions.needsBoth()
                && both.lackedBy(jdk).isEmpty();
        return Stream.concat(request.modesOn(jdk).stream(), Stream.of(both).filter(_ -> wanted))
                .toList();
    }

    private HeapRun sized(Jdk jdk, List<LayoutRun.InMode> answers, HeapSource source) {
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
