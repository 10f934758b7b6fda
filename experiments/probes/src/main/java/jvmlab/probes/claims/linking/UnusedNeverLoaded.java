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
        id = "unused-never-loaded",
        topic = Topic.LINKING,
        statement = "A class that no executed code uses is never loaded.",
        truth =
                "The verifier checks every method, called or not. To prove that one class can stand for another, it has to load both.",
        control =
                "A method that returns the new object as Object needs no such proof: nothing may be loaded for it until it is called.",
        expect = Verdict.REFUTED)
final class UnusedNeverLoaded implements Probe {
    static class Base {}

    static final class Derived extends Base {}

    static final class NeedsProof {
        static Base make() {
            return new Derived();
        }
    }

    static final class NeedsNoProof {
        static Object make() {
            return new Derived();
        }
    }

    @Override
    public Observation observe() throws Exception {
        RecordingLoader loader = Specimens.loader(NeedsProof.class, Base.class, Derived.class);
        Class.forName(NeedsProof.class.getName(), true, loader);
        return unloaded(loader, "With a method that returns a Derived as a Base, and is never called");
    }

    @Override
    public Control control() throws Exception {
        RecordingLoader loader = Specimens.loader(NeedsNoProof.class, Base.class, Derived.class);
        Class.forName(NeedsNoProof.class.getName(), true, loader);
        Observation uncalled = unloaded(loader, "Before the call");
        Specimens.call(loader, NeedsNoProof.class, "make");
        return Control.mustHold(uncalled).and(Control.mustRefute(unloaded(loader, "After it")));
    }

    private static Observation unloaded(RecordingLoader loader, String when) {
        return Observation.holdsIf(
                !loader.defined().contains(Derived.class.getName()),
                when + ", the loader had defined " + Specimens.defined(loader) + ".");
    }
}
