package jvmlab.probes.claims.delegation;

import java.nio.file.Paths;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "own-string-ignored",
        topic = Topic.DELEGATION,
        statement = "A java.lang.String on the class path never replaces the JDK's.",
        truth =
                "The boot loader defines String before the class path is read, and the application loader delegates before it looks for itself. The file is never opened.",
        control = "A class put on the class path in the same way, in an ordinary package, must be used.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class OwnStringIgnored implements Probe {
    @Override
    public Observation observe() throws Exception {
        return ignored("java.lang.String");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(ignored("specimen.OwnString"));
    }

    private static Observation ignored(String name) throws Exception {
        ClassFiles.write(Paths.get(""), name, ClassFiles.marked(name, "ours"));
        Class<?> type = ClassLoader.getSystemClassLoader().loadClass(name);
        String mark = ClassFiles.markOf(type);
        return Observation.holdsIf(
                !mark.equals("ours"),
                "With our " + name + " on the class path, the class loaded was " + mark + ", from the loader "
                        + Specimens.describe(type.getClassLoader()) + ".");
    }
}
