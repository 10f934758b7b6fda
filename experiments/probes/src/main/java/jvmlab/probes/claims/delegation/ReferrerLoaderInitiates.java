package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.RecordingLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "referrer-loader-initiates",
        topic = Topic.DELEGATION,
        statement = "A class's dependencies are requested through the loader that defined it.",
        truth =
                "The JVM resolves a reference through the defining loader of the class that makes it (JVMS 5.3). Which loader was first asked for that class makes no difference.",
        control = "When the child defines the caller, the child must be asked.",
        expect = Verdict.HOLDS)
final class ReferrerLoaderInitiates implements Probe {
    /** Public, because in the control it is in another run-time package than its caller. */
    public static final class Dependency {}

    static final class Caller {
        static Object run() {
            return new Dependency();
        }
    }

    @Override
    public Observation observe() throws Exception {
        RecordingLoader parent = Specimens.loader(Caller.class, Dependency.class);
        return childBypassed(new RecordingLoader(parent, ClassSource.NONE), "parent");
    }

    @Override
    public Control control() throws Exception {
        RecordingLoader parent = Specimens.loader(Dependency.class);
        return Control.mustRefute(childBypassed(new RecordingLoader(parent, Specimens.source(Caller.class)), "child"));
    }

    private static Observation childBypassed(RecordingLoader child, String definer) throws Exception {
        Specimens.call(child, Caller.class, "run");
        int asked = child.timesAsked(Dependency.class.getName());
        return Observation.holdsIf(
                asked == 0,
                "The caller was requested from the child and defined by the " + definer
                        + ". Requests to the child for its dependency: " + asked + ".");
    }
}
