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
        id = "array-passive",
        topic = Topic.INITIALISATION,
        statement = "Creating an array does not initialise its element class.",
        truth =
                "The element class is loaded, because the array class is made from it (JVMS 5.3.3), but an array of nulls holds no instance and needs no initialiser.",
        control = "Creating an instance must initialise it.",
        expect = Verdict.HOLDS)
final class ArrayPassive implements Probe {
    static final class Element {
        static final int VALUE = Initialisers.ran("Element");
    }

    static final class Maker {
        static Object array() {
            return new Element[10];
        }

        static Object instance() {
            return new Element();
        }
    }

    @Override
    public Observation observe() throws Exception {
        return passive("array");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(passive("instance"));
    }

    private static Observation passive(String kind) throws Exception {
        List<String> ran = Initialisers.ofCall(kind, Maker.class, Element.class);
        return Observation.holdsIf(ran.isEmpty(), "Creating an " + kind + " ran the initialisers " + ran + ".");
    }
}
