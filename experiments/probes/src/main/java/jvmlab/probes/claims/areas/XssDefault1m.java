package jvmlab.probes.claims.areas;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "xss-default-1m",
        topic = Topic.RUNTIME_AREAS,
        statement = "The default thread stack is 1 MB.",
        truth =
                "The default depends on the platform, and is 1 MB on Linux x86-64. It is address space that is reserved, not memory in use.",
        control = "With -Xss512k, the reading must follow.",
        expect = Verdict.HOLDS,
        controlFlags = "-Xss512k")
final class XssDefault1m implements Probe {
    @Override
    public Observation observe() {
        long kilobytes = Long.parseLong(Vm.flag("ThreadStackSize"));
        NotApplicable.unless(kilobytes != 0, "ThreadStackSize is 0, which leaves the size to the OS.");
        return Observation.holdsIf(kilobytes == 1024, "ThreadStackSize is " + kilobytes + " KB.");
    }

    @Override
    public Control control() {
        return Control.mustRefute(observe());
    }
}
