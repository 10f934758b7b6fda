package jvmlab.lab.claims;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.FlagCheck;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.results.Machine;
import jvmlab.lab.results.RunFolder;

/** Puts claims to the test, with their controls. */
public final class Claims {
    private static final String KIND = "claims";

    /** Each worker has a JVM running, so this bounds the memory in use as well. */
    private static final int WORKERS = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final List<Jdk> jdks;
    private final List<Entry> entries;
    private final UserFlags user;
    private final Map<Jdk, String> unsupported = new HashMap<>();

    /** @throws InputException if the flags are wrong, or none of the JDKs can run with them */
    public Claims(List<Jdk> jdks, List<Entry> entries, UserFlags user) {
        this.jdks = jdks;
        this.entries = entries;
        this.user = user;
        jdks.forEach(jdk -> FlagCheck.unsupported(jdk, user.applied()).ifPresent(why -> unsupported.put(jdk, why)));
        if (jdks.stream().allMatch(unsupported::containsKey)) {
            throw new InputException(unsupported.get(jdks.get(0)) + ". Change --flags, or choose another --jdk.");
        }
    }

    /** Every claim, with no flags of the user's. */
    public static List<ClaimRun> runAll(List<Jdk> jdks, RunFolder folder, Progress progress) {
        return new Claims(jdks, Catalogue.all(), UserFlags.NONE).run(folder, progress);
    }

    public static List<ClaimRun> load(RunFolder folder) {
        return folder.loadAll(KIND, ClaimRun.class).stream()
                .sorted(Comparator.comparingInt(run -> run.jdk().feature()))
                .toList();
    }

    /** Each JDK's record is saved as soon as it is complete. */
    public List<ClaimRun> run(RunFolder folder, Progress progress) {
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
                    Machine.current(),
                    Judge.anonymous(user.applied()),
                    Judge.anonymous(user.withheld()),
                    findings);
            save(run, folder);
            runs.add(run);
        }
        return runs;
    }

    private List<Finding> test(Jdk jdk, Progress progress) {
        try (var workshop = new Workshop(jdk)) {
            List<Trial> probes = entries.stream()
                    .map(entry -> new Trial(workshop, entry, false, user))
                    .toList();
            List<Trial> controls = entries.stream()
                    .map(entry -> new Trial(workshop, entry, true, user))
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
            Workshop.await(CompletableFuture.allOf(Job.plan(trials).stream()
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

    /** Findings that an earlier run left in the folder stay, unless their claims were tested again. */
    private static void save(ClaimRun run, RunFolder folder) {
        String setting = run.jdk() + " " + run.machine() + " " + run.flags();
        String name = "jdk" + run.jdk().feature() + "-" + Integer.toHexString(setting.hashCode());
        Map<String, Finding> findings = new LinkedHashMap<>();
        Stream.concat(folder.load(KIND, name, ClaimRun.class).stream(), Stream.of(run))
                .flatMap(each -> each.findings().stream())
                .forEach(finding -> findings.put(finding.id(), finding));
        folder.save(
                KIND,
                name,
                new ClaimRun(run.jdk(), run.machine(), run.flags(), run.withheld(), List.copyOf(findings.values())));
    }
}
