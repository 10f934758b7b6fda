package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ChildFirstLoader;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.ClassFiles;

@Claim(
        id = "child-first-override",
        topic = Topic.DELEGATION,
        statement = "Overriding loadClass lets a child's class win over its parent's.",
        truth =
                "The order of the search is in loadClass, so overriding it changes the order. Overriding findClass alone keeps the parent first.",
        control = "With the inherited loadClass, the parent's version must win.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class ChildFirstOverride implements Probe {
    private static final String NAME = "specimen.Versioned";

    private final ClassLoader parent = new SourceLoader(null, ClassFiles.source(NAME, "parent"));

    @Override
    public Observation observe() throws Exception {
        return childWins(new ChildFirstLoader(parent, ClassFiles.source(NAME, "child")));
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(childWins(new SourceLoader(parent, ClassFiles.source(NAME, "child"))));
    }

    private static Observation childWins(ClassLoader child) throws Exception {
        String mark = ClassFiles.markOf(child.loadClass(NAME));
        return Observation.holdsIf(
                mark.equals("child"),
                "With a version in each, a " + child.getClass().getSimpleName() + " returned the " + mark + "'s.");
    }
}
