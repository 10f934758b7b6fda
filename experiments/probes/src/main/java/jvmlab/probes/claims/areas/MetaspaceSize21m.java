package jvmlab.probes.claims.areas;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "metaspacesize-21m",
        topic = Topic.RUNTIME_AREAS,
        statement = "MetaspaceSize defaults to about 21 MB.",
        truth =
                "That is its default on a 64-bit server JVM. It is the use of metaspace at which the first collection is triggered, and no amount that is set aside.",
        control = "With the flag set to 64m, the reading must follow.",
        expect = Verdict.HOLDS,
        controlFlags = "-XX:MetaspaceSize=64m")
final class MetaspaceSize21m implements Probe {
    @Override
    public Observation observe() {
        long bytes = Long.parseLong(Vm.flag("MetaspaceSize"));
        return Observation.holdsIf(
                Math.abs(bytes - 21 * Metaspace.MB) <= Metaspace.MB, "MetaspaceSize is " + bytes + " bytes.");
    }

    @Override
    public Control control() {
        return Control.mustRefute(observe());
    }
}
