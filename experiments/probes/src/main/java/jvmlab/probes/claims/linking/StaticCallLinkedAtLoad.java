package jvmlab.probes.claims.linking;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "static-call-linked-at-load",
        topic = Topic.LINKING,
        statement = "Calls to static methods are resolved while the caller is being loaded.",
        truth =
                "A static call needs no dispatch, but it is resolved like any other reference: when it is first executed. A missing method shows only then, however long the caller has been running.",
        control = "Executing the call must throw NoSuchMethodError.",
        expect = Verdict.REFUTED,
        libraries = "asm")
final class StaticCallLinkedAtLoad implements Probe {
    static final class Callee {
        static void removed() {}
    }

    static final class Caller {
        static Object run(boolean call) {
            if (call) {
                Callee.removed();
            }
            return "";
        }
    }

    @Override
    public Observation observe() throws Exception {
        return noticed(false);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(noticed(true));
    }

    private static Observation noticed(boolean call) throws Exception {
        ClassSource emptyCallee = ClassFiles.source(Callee.class.getName(), "without the method");
        ClassLoader loader = new SourceLoader(null, emptyCallee.or(Specimens.source(Caller.class)));
        boolean noticed =
                Specimens.fails(NoSuchMethodError.class, () -> Specimens.call(loader, Caller.class, "run", call));
        return Observation.holdsIf(
                noticed,
                "With the called method removed and the call " + (call ? "executed" : "skipped") + ", the caller "
                        + (noticed ? "threw NoSuchMethodError." : "loaded, initialised and ran."));
    }
}
