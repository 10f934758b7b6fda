package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "java-package-refused",
        topic = Topic.DELEGATION,
        statement = "A custom loader may not define a class in a java.* package.",
        truth =
                "defineClass throws SecurityException for any name that starts with java., whether or not the JDK has such a class or package.",
        control = "An ordinary package must be accepted.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class JavaPackageRefused implements Probe {
    @Override
    public Observation observe() throws Exception {
        return refused("java.lang.Mine");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(refused("specimen.Mine"));
    }

    static Observation refused(String name) throws Exception {
        ClassLoader loader = new SourceLoader(ClassLoader.getSystemClassLoader(), ClassFiles.source(name, "ours"));
        boolean refused = Specimens.fails(SecurityException.class, () -> loader.loadClass(name));
        return Observation.holdsIf(
                refused, "A custom loader " + (refused ? "got SecurityException for " : "defined ") + name + ".");
    }
}
