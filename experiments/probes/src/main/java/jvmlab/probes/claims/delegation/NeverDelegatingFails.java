package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "never-delegating-fails",
        topic = Topic.DELEGATION,
        statement = "A loader that never delegates cannot load even a trivial class.",
        truth =
                "Defining a class loads its superclass through the same loader (JVMS 5.3.5). That ends at java.lang.Object, which only the boot loader can supply.",
        control = "Delegating java.* alone must be enough.",
        expect = Verdict.HOLDS)
final class NeverDelegatingFails implements Probe {
    static final class Trivial {}

    private static final class Loner extends SourceLoader {
        private final boolean delegatesJava;

        Loner(boolean delegatesJava) {
            super(null, Specimens.source(Trivial.class));
            this.delegatesJava = delegatesJava;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return delegatesJava && name.startsWith("java.") ? super.loadClass(name, resolve) : findClass(name);
        }
    }

    @Override
    public Observation observe() throws Exception {
        return fails(false);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(fails(true));
    }

    private static Observation fails(boolean delegatesJava) throws ClassNotFoundException {
        try {
            new Loner(delegatesJava).loadClass(Trivial.class.getName());
            return Observation.holdsIf(false, "An empty class was loaded.");
        } catch (NoClassDefFoundError e) {
            return Observation.holdsIf(true, "Loading an empty class gave " + e + ".");
        }
    }
}
