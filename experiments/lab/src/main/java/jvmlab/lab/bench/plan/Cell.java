package jvmlab.lab.bench.plan;

import java.util.List;
import jvmlab.lab.Secrets;
import jvmlab.lab.bench.jmh.Benchmark;
import jvmlab.lab.bench.jmh.JmhJar;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.UserFlags;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.Status;

/**
 * One benchmark with one value for each parameter, from one jar, on one JDK, with one variant's flags.
 *
 * @param id with the real parameters, for the fork
 * @param shown with those that records and messages may show
 */
public record Cell(CellId id, CellId shown, Benchmark benchmark, JmhJar jar, Jdk jdk, UserFlags variant) {
    /** The flags as records show them, with the names of the user's own files. */
    public List<String> flags() {
        return Flags.merge(asInALongRun(benchmark.flags()), variant.kept());
    }

    /** The flags that a fork is started with, which write to temporary files instead of the user's. */
    public List<String> appliedFlags() {
        return Flags.merge(asInALongRun(benchmark.appliedFlags()), variant.applied());
    }

    /** JDK 8 turns biased locking on after 4 s, so a short fork would score a state that no long-running program has. */
    private List<String> asInALongRun(List<String> own) {
        boolean delayed =
                !jdk.defaults().getOrDefault("BiasedLockingStartupDelay", "0").equals("0");
        return delayed && !benchmark.singleShot() ? Flags.merge(List.of("-XX:BiasedLockingStartupDelay=0"), own) : own;
    }

    CellRecord unmeasured() {
        flags().forEach(Secrets::remember);
        return new CellRecord(
                shown,
                jdk.build(),
                jar.fingerprint(),
                jar.jmhVersion(),
                Redaction.each(flags()),
                benchmark.invocationsPerBatch(),
                Status.OK,
                null,
                null,
                List.of(),
                null);
    }
}
