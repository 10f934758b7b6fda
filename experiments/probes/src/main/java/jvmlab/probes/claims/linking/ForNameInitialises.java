package jvmlab.probes.claims.linking;

import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Initialisers;

@Claim(
        id = "forname-initialises",
        topic = Topic.LINKING,
        statement = "Class.forName(name) returns an initialised class.",
        truth =
                "The one-argument form loads through the caller's loader, links and initialises. The three-argument form can stop after loading.",
        control = "With initialize set to false, no initialiser may run.",
        expect = Verdict.HOLDS)
final class ForNameInitialises implements Probe {
    static final class Logged {
        static final int VALUE = Initialisers.ran("Logged");
    }

    static final class Caller {
        static Object plain() throws ClassNotFoundException {
            return Class.forName(Logged.class.getName());
        }

        static Object withoutInitialising() throws ClassNotFoundException {
            return Class.forName(Logged.class.getName(), false, Caller.class.getClassLoader());
        }
    }

    @Override
    public Observation observe() throws Exception {
        return initialises("plain", "forName(name)");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(initialises("withoutInitialising", "forName(name, false, loader)"));
    }

    private static Observation initialises(String method, String call) throws Exception {
        List<String> ran = Initialisers.ofCall(method, Caller.class, Logged.class);
        return Observation.holdsIf(!ran.isEmpty(), call + " ran the initialisers " + ran + ".");
    }
}
