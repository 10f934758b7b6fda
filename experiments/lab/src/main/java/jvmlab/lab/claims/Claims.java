package jvmlab.lab.claims;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.claim.Observation;
import jvmlab.claim.Verdict;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.FlagCheck;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.jvm.UserFlags;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RecordName;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;

/** Puts claims to the test, with their controls. */
public final class Claims implements Measurement<List<ClaimRun>> {
    private static final String KIND = "claims";

    /** Each worker has a JVM running, so this bounds the memory in use as well. */
    private static final int WORKERS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final List<Jdk> jdks;
    private final List<Entry> entries;
    private final UserFlags flags;
    private final Configuration user;
    private final Map<Jdk, String> unsupported = new HashMap<>();

    /** @throws InputException if the flags are wrong, or none of the JDKs can run with them */
    public Claims(List<Jdk> jdks, List<Entry> entries, UserFlags flags) {
        this.jdks = jdks;
        this.entries = entries;
        this.flags = flags;
        this.user = new Configuration(flags.applied());
        jdks.forEach(jdk -> FlagCheck.unsupported(jdk, user.applied()).ifPresent(why -> unsupported.put(jdk, why)));
        if (jdks.stream().allMatch(unsupported::containsKey)) {
            throw new InputException(unsupported.get(jdks.get(0)) + ". Change --flags, or choose another --jdk.");
        }
    }

    public static List<ClaimRun> load(List<RunFolder> folders) {
        return RunFolder.loadAll(
                folders,
                KIND,
                ClaimRun.class,
                Comparator.comparingInt(run -> run.jdk().feature()));
    }

    /** A refuted claim is an answer. Only a probe that gave none has failed. */
    public static Completion completion(List<ClaimRun> runs) {
        return Completion.failedIf(
                runs.stream().flatMap(run -> run.findings().stream()).anyMatch(finding -> finding.is(Verdict.ERROR)));
    }

    /** Each JDK's record is saved as soon as it is complete. */
    @Override
    public List<ClaimRun> run(RunWriter out, Progress progress) {
        flags.notes().forEach(progress::note);
        List<ClaimRun> runs = new ArrayList<>();
        for (Jdk jdk : jdks) {
            String why = unsupported.get(jdk);
            List<Finding> findings = why == null
                    ? test(jdk, progress)
                    : entries.stream()
                            .map(entry -> Judge.untried(entry, jdk, why))
                            .toList();
            var run = new ClaimRun(
                    jdk.build(),
                    ThisMachine.describe(),
                    Redaction.each(flags.kept()),
                    Redaction.each(flags.withheld()),
                    findings);
            out.merge(KIND, RecordName.of(jdk.toString(), run.jdk(), run.machine(), flags.kept()), ClaimRun.class, run);
            runs.add(run);
        }
        return runs;
    }

    private List<Finding> test(Jdk jdk, Progress progress) {
        try (var shared = new SharedRuns(jdk)) {
            List<Trial> probes = entries.stream()
                    .map(entry -> new Trial(shared, entry, false, user))
                    .toList();
            List<Trial> controls = entries.stream()
                    .map(entry -> new Trial(shared, entry, true, user))
                    .toList();
            Map<Trial, Observation> seen =
                    perform(Stream.concat(probes.stream(), controls.stream()).toList(), progress);
            if (ChildJvm.stopping()) {
                // Ctrl-C ended their JVMs, and that is no finding.
                throw new CancellationException("jvmlab is stopping");
            }
            return IntStream.range(0, entries.size())
                    .mapToObj(i -> Judge.finding(
                            probes.get(i),
                            Objects.requireNonNull(seen.get(probes.get(i))),
                            controls.get(i),
                            Objects.requireNonNull(seen.get(controls.get(i)))))
                    .toList();
        }
    }

    private static Map<Trial, Observation> perform(List<Trial> trials, Progress progress) {
        Map<Trial, Observation> seen = new HashMap<>();
        ExecutorService workers = Executors.newFixedThreadPool(WORKERS);
        try {
            SharedRuns.await(CompletableFuture.allOf(Job.plan(trials).stream()
                    .map(job -> CompletableFuture.supplyAsync(job::run, workers).thenAccept(observations -> {
                        synchronized (seen) {
                            seen.putAll(observations);
                            progress.step(
                                    seen.size(),
                                    trials.size(),
                                    "probes and controls on " + trials.get(0).jdk());
                        }
                    }))
                    .toArray(CompletableFuture<?>[]::new)));
        } finally {
            workers.shutdownNow();
        }
        return seen;
    }
}
