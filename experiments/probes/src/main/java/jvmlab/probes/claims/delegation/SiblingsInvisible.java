package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "siblings-invisible",
        topic = Topic.DELEGATION,
        statement = "Sibling loaders cannot see each other's classes.",
        truth =
                "A loader sees its own classes and its ancestors'. The JVM has no table in which a loader could find a class by its name alone.",
        control = "As a child of the defining loader, it must find the class.",
        expect = Verdict.HOLDS)
final class SiblingsInvisible implements Probe {
    static final class Plain {}

    private final ClassLoader definer = Specimens.loader(Plain.class);

    @Override
    public Observation observe() throws Exception {
        return invisible(definer.getParent(), "sibling");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(invisible(definer, "child"));
    }

    private Observation invisible(ClassLoader parent, String relation) throws Exception {
        String name = definer.loadClass(Plain.class.getName()).getName();
        boolean found = Specimens.finds(new SourceLoader(parent, ClassSource.NONE), name);
        return Observation.holdsIf(
                !found,
                "After one loader had defined the class, its " + relation
                        + (found ? " found it." : " did not find it."));
    }
}
