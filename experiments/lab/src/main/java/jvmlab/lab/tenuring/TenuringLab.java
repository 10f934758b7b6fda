package jvmlab.lab.tenuring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.Words;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.ThisMachine;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Machine;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RecordName;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;

/** Runs tenuring experiments, and keeps their records and GC logs. */
public final class TenuringLab implements Measurement<List<ExperimentRecord>> {
    private static final String KIND = "tenuring";

    private static final Comparator<ExperimentRecord> ORDER = Comparator.comparingInt(ExperimentRecord::position)
            .thenComparingInt(record -> record.jdk().feature())
            .thenComparing(record -> record.jdk().version());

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

    @Override
    public List<ExperimentRecord> run(RunWriter out, Progress progress) {
        int total = batches.stream().mapToInt(batch -> batch.cases().size()).sum();
        var done = new AtomicInteger();
        Machine machine = ThisMachine.describe();
        List<ExperimentRecord> records = new ArrayList<>();
        for (Batch batch : batches) {
            Experiment experiment = batch.experiment();
            // Bytes and counts do not depend on what else runs.
            List<Outcome> outcomes = (experiment.timed() ? batch.cases().stream() : batch.cases().parallelStream())
                    .map(planned -> {
                        Outcome outcome = run(batch, planned, machine, out);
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
            out.merge(
                    KIND,
                    RecordName.of(experiment.name() + " " + batch.jdk(), record.jdk(), machine),
                    ExperimentRecord.class,
                    record);
            records.add(record);
        }
        return records.stream().sorted(ORDER).toList();
    }

    private static Outcome run(Batch batch, Case planned, Machine machine, RunWriter out) {
        Heap heap = planned.heap();
        WorkloadRun jvm = WorkloadRun.run(batch.jdk(), heap.flags(), planned.workload());
        String log = jvm.log() == null
                ? null
                : out.saveLog(
                        RecordName.of(batch.jdk().toString(), batch.jdk().build(), machine),
                        Words.slug(batch.experiment().name() + " "
                                + heap.collector().label() + " " + planned.name()),
                        jvm.log());
        return new Outcome(
                planned.name(),
                heap.collector().label(),
                heap.flags(),
                planned.workload().arguments(),
                planned.measure().name(),
                planned.measure().unit(),
                planned.prediction(),
                heap.slackBytes(),
                jvm.failure() == null
                        ? planned.measure().read().apply(jvm.trace()).orElse(null)
                        : null,
                jvm.trace(),
                jvm.failure(),
                log);
    }

    public static List<ExperimentRecord> load(List<RunFolder> folders) {
        return RunFolder.loadAll(folders, KIND, ExperimentRecord.class, ORDER);
    }

    /** A prediction that does not come true is a finding about that JDK, and no failure. */
    public static Completion completion(List<ExperimentRecord> records) {
        return Completion.failedIf(records.stream()
                .flatMap(record -> record.outcomes().stream())
                .anyMatch(outcome -> outcome.verdict() == Outcome.Agreement.FAILED));
    }
}
