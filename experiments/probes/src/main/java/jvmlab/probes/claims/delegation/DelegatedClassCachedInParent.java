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
        id = "delegated-class-cached-in-parent",
        topic = Topic.DELEGATION,
        statement = "A delegated class is cached in the parent rather than the child.",
        truth =
                "This is true while only Java code calls loadClass. Once the JVM itself asks the child, as for forName or to resolve a reference, it records the child as an initiating loader (JVMS 5.3.2), and the child answers alone.",
        control = "After one Class.forName through the child, no repeat may reach the parent.",
        expect = Verdict.HOLDS)
final class DelegatedClassCachedInParent implements Probe {
    static final class Plain {}

    @Override
    public Observation observe() throws Exception {
        return parentAnswers(false);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(parentAnswers(true));
    }

    private static Observation parentAnswers(boolean afterForName) throws Exception {
        String name = Plain.class.getName();
        RecordingLoader parent = Specimens.loader(Plain.class);
        SourceLoader child = new SourceLoader(parent, ClassSource.NONE);
        if (afterForName) {
            Class.forName(name, false, child);
        }
        int reached = Repeats.reaching(parent, child, name);
        return Observation.holdsIf(
                reached == Repeats.COUNT && !child.hasLoaded(name),
                "After " + (afterForName ? "forName" : "loadClass") + ", the child's findLoadedClass gave "
                        + (child.hasLoaded(name) ? "the class" : "null") + ", and " + Repeats.describe(reached));
    }
}
