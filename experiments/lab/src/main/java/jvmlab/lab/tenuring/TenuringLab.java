package jvmlab.lab.tenuring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.results.Machine;
import jvmlab.lab.results.RunFolder;

/** Runs tenuring experiments, and keeps their records and GC logs. */
public final class TenuringLab {
    private static final String KIND = "tenuring";

    private record Batch(Jdk jdk, Experiment experiment, List<Case> cases) {}

    private final List<Batch> batches;

    private TenuringLab(List<Batch> batches) {
        this.batches = batches;
    }

    /** Every experiment on every collector. */
    public static TenuringLab plan(List<Jdk> jdks) {
        return plan(jdks, Experiment.all(), Heap.COLLECTORS);
    }

    /** Makes every prediction, and starts no JVM. Each JDK gets those of the collectors that it has. */
    public static TenuringLab plan(List<Jdk> jdks, List<Experiment> experiments, List<Collector> collectors) {
        List<Batch> batches = new ArrayList<>();
        for (Jdk jdk : jdks) {
            for (Experiment experiment : experiments) {
                List<Case> cases = collectors.stream()
                        .filter(collector -> collector.availableOn(jdk))
                        .flatMap(collector -> experiment.cases(Heap.pinned(collector)).stream())
                        .toList();
                if (!cases.isEmpty()) {
                    batches.add(new Batch(jdk, experiment, cases));
                }
            }
        }
        if (batches.isEmpty()) {
            throw new InputException("None of the chosen JDKs has that collector. `jvmlab jdks` lists those of each.");
        }
        return new TenuringLab(List.copyOf(batches));
    }

    public List<ExperimentRecord> run(RunFolder folder, Progress progress) {
        int total = batches.stream().mapToInt(batch -> batch.cases().size()).sum();
        var done = new AtomicInteger();
        Machine machine = Machine.current();
        List<ExperimentRecord> records = new ArrayList<>();
        for (Batch batch : batches) {
            Experiment experiment = batch.experiment();
            // Bytes and counts do not depend on what else runs.
            List<Outcome> outcomes = (experiment.timed() ? batch.cases().stream() : batch.cases().parallelStream())
                    .map(planned -> {
                        Outcome outcome = run(batch, planned, folder);
                        progress.step(done.incrementAndGet(), total, experiment.name() + " on " + batch.jdk());
                        return outcome;
                    })
                    .toList();
            var record = new ExperimentRecord(
                    experiment.name(),
                    experiment.position(),
                    experiment.rule(),
                    experiment.timed(),
                    batch.jdk().build(),
                    machine,
                    outcomes);
            folder.save(
                    KIND, fileName(experiment.name() + " " + batch.jdk().build().version()), record);
            records.add(record);
        }
        return sorted(records);
    }

    private static Outcome run(Batch batch, Case planned, RunFolder folder) {
        Heap heap = planned.heap();
        Trial trial = Trial.run(batch.jdk(), heap.flags(), planned.workload());
        String log = null;
        if (trial.log() != null) {
            log = "logs/" + fileName(batch.jdk().build().version()) + "/"
                    + fileName(
                            batch.experiment().name() + " " + heap.collector().label() + " " + planned.name())
                    + ".log";
            folder.write(log, trial.log());
        }
        return new Outcome(
                planned.name(),
                heap.collector().label(),
                heap.flags(),
                planned.workload().arguments(),
                planned.measure().name(),
                planned.measure().unit(),
                planned.prediction(),
                heap.slackBytes(),
                trial.failure() == null
                        ? planned.measure().read().apply(trial.trace()).orElse(null)
                        : null,
                trial.trace(),
                trial.failure(),
                log);
    }

    private static String fileName(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9.]+", "-").replaceAll("^-|-$", "");
    }

    public static List<ExperimentRecord> load(RunFolder folder) {
        return sorted(folder.loadAll(KIND, ExperimentRecord.class));
    }

    private static List<ExperimentRecord> sorted(List<ExperimentRecord> records) {
        return records.stream()
                .sorted(Comparator.comparingInt(ExperimentRecord::position)
                        .thenComparingInt(record -> record.jdk().feature())
                        .thenComparing(record -> record.jdk().version()))
                .toList();
    }
}
