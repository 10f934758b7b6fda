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
        id = "init-trigger-list-complete",
        topic = Topic.INITIALISATION,
        statement = "Instantiating a class never initialises an interface that it implements.",
        truth =
                "Since Java 8, initialising a class first initialises those of its interfaces that declare a default method (JLS 12.4.1). Older lists of triggers miss this one.",
        control = "An interface without a default method must stay uninitialised.",
        expect = Verdict.REFUTED)
final class InitTriggerListComplete implements Probe {
    interface WithDefault {
        int VALUE = Initialisers.ran("WithDefault");

        default void method() {}
    }

    interface WithoutDefault {
        int VALUE = Initialisers.ran("WithoutDefault");
    }

    static final class Modern implements WithDefault {
        static Object make() {
            return new Modern();
        }
    }

    static final class Classic implements WithoutDefault {
        static Object make() {
            return new Classic();
        }
    }

    @Override
    public Observation observe() throws Exception {
        return untouched(Modern.class, WithDefault.class);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(untouched(Classic.class, WithoutDefault.class));
    }

    private static Observation untouched(Class<?> type, Class<?> implemented) throws Exception {
        List<String> ran = Initialisers.ofCall("make", type, implemented);
        return Observation.holdsIf(
                ran.isEmpty(),
                "Instantiating a class that implements " + implemented.getSimpleName() + " ran the initialisers " + ran
                        + ".");
    }
}
