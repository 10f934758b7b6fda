package jvmlab.probes.claims.layout;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Vm;
import jvmlab.probes.layout.Jol;
import org.openjdk.jol.vm.VirtualMachine;

@Claim(
        id = "direct-pointers",
        topic = Topic.LAYOUT,
        statement = "HotSpot references point at the object itself, not at a handle.",
        truth =
                "A reference is the object's address, so a collector that moves the object rewrites every reference to it. With handles, which the specification allows (JVMS 2.7), only the handle would change.",
        control = "While no collection runs, the bits of the reference must stay the same.",
        expect = Verdict.HOLDS,
        flags = {"-XX:+UseSerialGC", "-XX:-UseCompressedOops", "-XX:-DisableExplicitGC"},
        libraries = "jol-core")
final class DirectPointers implements Probe {
    @Override
    public Observation observe() {
        return referenceChanges(Vm::collect, "a collection that empties eden");
    }

    @Override
    public Control control() {
        return Control.mustRefute(referenceChanges(Thread::yield, "no collection"));
    }

    private static Observation referenceChanges(Runnable between, String what) {
        VirtualMachine jvm = Jol.JVM;
        // With an empty eden, no collection comes unasked.
        Vm.collect();
        Object[] holder = {new Object()};
        long slot = jvm.arrayBaseOffset(Object.class.getName());
        long before = jvm.getLong(holder, slot);
        between.run();
        long after = jvm.getLong(holder, slot);
        return Observation.holdsIf(
                before != after,
                "The bits of a stored reference were 0x" + Long.toHexString(before) + ", and after " + what + " 0x"
                        + Long.toHexString(after) + ".");
    }
}
