package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.RecordingLoader;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "own-class-cached",
        topic = Topic.DELEGATION,
        statement = "A repeat request for a class a loader defined is answered without asking its parent.",
        truth =
                "loadClass starts with findLoadedClass, which asks the JVM whether it has this loader on record for the name. A loader is on record for every class that it defined.",
        control = "For a class that the parent defined, the repeats must reach the parent.",
        expect = Verdict.HOLDS)
final class OwnClassCached implements Probe {
    static final class Plain {}

    @Override
    public Observation observe() throws Exception {
        RecordingLoader parent = Specimens.loader();
        return answersAlone(new SourceLoader(parent, Specimens.source(Plain.class)), parent, "child");
    }

    @Override
    public Control control() throws Exception {
        RecordingLoader parent = Specimens.loader(Plain.class);
        return Control.mustRefute(answersAlone(new SourceLoader(parent, ClassSource.NONE), parent, "parent"));
    }

    private static Observation answersAlone(ClassLoader child, RecordingLoader parent, String definer)
            throws Exception {
        int reached = Repeats.reaching(parent, child, Plain.class.getName());
        return Observation.holdsIf(
                reached == 0, "For a class that the " + definer + " defined, " + Repeats.describe(reached));
    }
}
