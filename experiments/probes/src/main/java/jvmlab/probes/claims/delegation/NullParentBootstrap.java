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
import org.jspecify.annotations.Nullable;

@Claim(
        id = "null-parent-bootstrap",
        topic = Topic.DELEGATION,
        statement = "A null parent means delegating straight to the boot loader.",
        truth =
                "Such a loader sees what the boot loader defines and nothing more. From JDK 9 that leaves out platform modules such as java.sql.",
        control = "With the system loader as parent, the application must be visible.",
        expect = Verdict.HOLDS)
final class NullParentBootstrap implements Probe {
    @Override
    public Observation observe() throws Exception {
        return seesBootOnly(null);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(seesBootOnly(ClassLoader.getSystemClassLoader()));
    }

    private Observation seesBootOnly(@Nullable ClassLoader parent) throws Exception {
        ClassLoader loader = new SourceLoader(parent, ClassSource.NONE);
        boolean core = Specimens.finds(loader, "java.lang.String");
        boolean application = Specimens.finds(loader, getClass().getName());
        return Observation.holdsIf(
                core && !application,
                "Visible with the parent " + Specimens.describe(parent) + ": String " + core + ", the application "
                        + application + ", java.sql.Driver " + Specimens.finds(loader, "java.sql.Driver") + ".");
    }
}
