package jvmlab.lab.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.layout.LayoutRun.InMode;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RecordName;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.results.Status;

/** The layout experiment. Nothing in it is timed, so its JVMs run side by side. */
public final class Layouts implements Measurement<List<LayoutRun>> {
    private static final String KIND = "layout";
    private static final List<Integer> ALIGNMENTS = List.of(8, 16);

    private final LayoutRequest request;
    private final Map<Jdk, LayoutPlan> plans = new LinkedHashMap<>();
    private final Map<Jdk, InEachMode> probes = new LinkedHashMap<>();

    /** Reads the user's classes and checks their flags, so that bad input is refused before anything is run. */
    public Layouts(List<Jdk> jdks, LayoutRequest request) {
        this.request = request;
        for (Jdk jdk : jdks) {
            probes.put(jdk, new InEachMode(jdk, request.flags()));
            plans.put(jdk, LayoutPlanner.plan(request, jdk.feature()));
        }
    }

    public static List<LayoutRun> load(List<RunFolder> folders) {
        return RunFolder.loadAll(
                folders,
                KIND,
                LayoutRun.class,
                Comparator.comparingInt(run -> run.jdk().feature()));
    }

    public static Completion completion(List<LayoutRun> runs) {
        return Completion.failedIf(!runs.stream().allMatch(LayoutRun::complete));
    }

    @Override
    public List<LayoutRun> run(RunWriter out, Progress progress) {
        request.flags().notes().forEach(progress::note);
        List<LayoutRun> runs = new ArrayList<>();
        var steps = new AtomicInteger();
        int total = plans.keySet().stream()
                .mapToInt(jdk -> request.modesOn(jdk).size())
                .sum();
        plans.forEach((jdk, plan) -> {
            LayoutRun run = run(jdk, plan, () -> progress.step(steps.incrementAndGet(), total, "layouts on " + jdk));
            out.save(
                    KIND,
                    RecordName.of(
                            jdk.toString(),
                            run.jdk(),
                            run.machine(),
                            new LayoutRequest(
                                    request.names(), request.classPaths(), request.modesOn(jdk), request.flags())),
                    run);
            runs.add(run);
        });
        return runs;
    }

    private LayoutRun run(Jdk jdk, LayoutPlan plan, Runnable modeDone) {
        var failures = new ConcurrentLinkedQueue<String>();
        List<InMode> modes = Objects.requireNonNull(probes.get(jdk)).measure(plan, request.modesOn(jdk), modeDone);
        modes.stream()
                .filter(mode -> mode.status() == Status.FAILED)
                .forEach(mode -> failures.add("The mode " + mode.mode().label() + " failed: " + mode.reason()));
        List<MarkWords> markWords = List.of();
        List<OopLimit> limits = List.of();
        if (request.builtIn()) {
            markWords =
                    each(MarkWords.settings(jdk), flags -> MarkWords.observe(jdk, flags), "The mark word", failures);
            limits = each(heaps(jdk), flags -> OopLimit.find(jdk, flags), "The limit of compressed oops", failures);
        }
        String subject = String.join(" ", request.names().isEmpty() ? request.classPaths() : request.names());
        return new LayoutRun(
                jdk.build(),
                ThisMachine.describe(),
                request.builtIn() ? null : Redaction.text(subject),
                Redaction.each(request.flags().kept()),
                modes,
                markWords,
                limits,
                Redaction.each(plan.notes()),
                failures.stream().sorted().toList());
    }

    /** The flags of each collector and alignment that {@code jdk} has. */
    private static List<List<String>> heaps(Jdk jdk) {
        return Stream.of(Collector.values())
                .filter(collector -> jdk.hasFlag("UseCompressedOops") && collector.availableOn(jdk))
                .flatMap(collector -> ALIGNMENTS.stream()
                        .map(bytes -> Flags.merge(collector.flags(), List.of("-XX:ObjectAlignmentInBytes=" + bytes))))
                .toList();
    }

    private static <T> List<T> each(
            List<List<String>> settings, Function<List<String>, T> probe, String what, Queue<String> failures) {
        return settings.parallelStream()
                .flatMap(flags -> {
                    try {
                        return Stream.of(probe.apply(flags));
                    } catch (ProbeFailure failure) {
                        failures.add(what + " was not found under `" + String.join(" ", flags) + "`: "
                                + failure.getMessage());
                        return Stream.empty();
                    }
                })
                .toList();
    }
}
