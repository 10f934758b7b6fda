package jvmlab.probes.claims.linking;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;

@Claim(
        id = "resolveclass-links",
        topic = Topic.LINKING,
        statement = "resolveClass, or loadClass(name, true), links the class.",
        truth =
                "Whatever its Javadoc says, resolveClass does nothing in HotSpot. The JVM links a class by itself, without the loader's help (JVMS 5.3.2), when it is initialised or its members are reflected on.",
        control = "Initialising the ill-typed class links it, and must throw VerifyError.",
        expect = Verdict.REFUTED,
        libraries = "asm")
final class ResolveClassLinks implements Probe {
    @Override
    public Observation observe() throws Exception {
        return links(IllTyped.Loader::loadAndResolve, "loadClass(name, true) and resolveClass");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(links(loader -> Class.forName(IllTyped.NAME, true, loader), "forName"));
    }

    private static Observation links(IllTyped.Step step, String what) throws Exception {
        boolean linked = IllTyped.isLinkedBy(step);
        return Observation.holdsIf(
                linked, "For a class that cannot be linked, " + what + " " + IllTyped.outcome(linked) + ".");
    }
}
