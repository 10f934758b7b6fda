package jvmlab.probes.claims.linking;

import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Initialisers;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "loadclass-no-link-no-init",
        topic = Topic.LINKING,
        statement = "loadClass returns a class that is neither linked nor initialised.",
        truth =
                "loadClass only finds or defines the class. Class.forName(name, false, loader) stops at the same point.",
        control = "Class.forName(name, true, loader) must both link and initialise.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class LoadClassNoLinkNoInit implements Probe {
    static final class Logged {
        static final int VALUE = Initialisers.ran("Logged");
    }

    @Override
    public Observation observe() throws Exception {
        ClassLoader good = Specimens.loader(Logged.class);
        boolean linked = IllTyped.isLinkedBy(loader -> loader.loadClass(IllTyped.NAME));
        List<String> ran = Initialisers.during(() -> good.loadClass(Logged.class.getName()));
        return Observation.holdsIf(!linked && ran.isEmpty(), evidence("loadClass", linked, ran));
    }

    @Override
    public Control control() throws Exception {
        ClassLoader good = Specimens.loader(Logged.class);
        boolean linked = IllTyped.isLinkedBy(loader -> Class.forName(IllTyped.NAME, true, loader));
        List<String> ran = Initialisers.during(() -> Class.forName(Logged.class.getName(), true, good));
        return Control.passesIf(linked && !ran.isEmpty(), evidence("forName", linked, ran));
    }

    private static String evidence(String call, boolean linked, List<String> ran) {
        return call + " " + IllTyped.outcome(linked)
                + " for an ill-typed class, and for a sound one ran the initialisers " + ran + ".";
    }
}
