package jvmlab.probes.claims.linking;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.RecordingLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "lazy-load",
        topic = Topic.LINKING,
        statement = "A class is loaded when code first needs it, not when its user is loaded.",
        truth =
                "HotSpot resolves a reference to a class when an instruction first uses it. That is its own choice: a JVM may also resolve every reference at once (JVMS 5.4).",
        control = "With the branch taken, the class must be defined.",
        expect = Verdict.HOLDS)
final class LazyLoad implements Probe {
    static final class Needed {}

    static final class User {
        static Object run(boolean need) {
            return need ? new Needed() : "";
        }
    }

    @Override
    public Observation observe() throws Exception {
        return staysUnloaded(false);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(staysUnloaded(true));
    }

    private static Observation staysUnloaded(boolean need) throws Exception {
        RecordingLoader loader = Specimens.loader(User.class, Needed.class);
        Specimens.call(loader, User.class, "run", need);
        return Observation.holdsIf(
                !loader.defined().contains(Needed.class.getName()),
                "With the branch to new Needed() " + (need ? "taken" : "not taken") + ", the loader defined "
                        + Specimens.defined(loader) + ".");
    }
}
