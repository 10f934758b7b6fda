package jvmlab.probes.claims.areas;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "metaspace-outside-heap",
        topic = Topic.RUNTIME_AREAS,
        statement = "Class metadata uses native memory outside the heap.",
        truth =
                "Metaspace is native memory, and -Xmx does not limit it. Only MaxMetaspaceSize does, and by default that is unlimited.",
        control = "The same number of bytes in an array must not fit.",
        expect = Verdict.HOLDS,
        flags = {"-Xmx48m", "-XX:MaxMetaspaceSize=256m", "-XX:-ExitOnOutOfMemoryError"},
        libraries = "asm",
        alone = true)
final class MetaspaceOutsideHeap implements Probe {
    @Override
    public Observation observe() throws Exception {
        long used = Metaspace.fill();
        long heap = Runtime.getRuntime().maxMemory();
        return Observation.holdsIf(
                used > heap,
                used / Metaspace.MB + " MB of metaspace were in use beside a heap of at most " + heap / Metaspace.MB
                        + " MB.");
    }

    @Override
    public Control control() throws Exception {
        boolean failed = Specimens.fails(OutOfMemoryError.class, () -> new byte[(int) Metaspace.FILLING]);
        return Control.passesIf(
                failed,
                "An array of " + Metaspace.FILLING / Metaspace.MB + " MB "
                        + (failed ? "gave OutOfMemoryError." : "fitted."));
    }
}
