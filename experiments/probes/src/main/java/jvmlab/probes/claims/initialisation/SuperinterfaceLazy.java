package jvmlab.probes.claims.initialisation;

import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Initialisers;

@Claim(
        id = "superinterface-lazy",
        topic = Topic.INITIALISATION,
        statement = "Initialising an interface does not initialise its superinterface.",
        truth =
                "Unlike a class, an interface is initialised without its supertypes, even those that have default methods (JLS 12.4.1).",
        control = "Reading the superinterface's field must run its initialiser.",
        expect = Verdict.HOLDS)
final class SuperinterfaceLazy implements Probe {
    interface Parent {
        int INHERITED = Initialisers.ran("Parent");

        default void method() {}
    }

    interface Child extends Parent {
        int OWN = Initialisers.ran("Child");
    }

    static final class Reader {
        static Object own() {
            return Child.OWN;
        }

        static Object inherited() {
            return Child.INHERITED;
        }
    }

    @Override
    public Observation observe() throws Exception {
        return parentUntouched("own");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(parentUntouched("inherited"));
    }

    private static Observation parentUntouched(String field) throws Exception {
        List<String> ran = Initialisers.ofCall(field, Reader.class, Parent.class, Child.class);
        return Observation.holdsIf(
                !ran.contains("Parent"), "Reading Child's " + field + " field ran the initialisers " + ran + ".");
    }
}
