package jvmlab.probes.claims.initialisation;

import java.util.Arrays;
import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Initialisers;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "superclass-first",
        topic = Topic.INITIALISATION,
        statement = "Initialising a class initialises its superclass first.",
        truth =
                "A class's initialiser runs only after its superclass's has (JLS 12.4.2). It does not work downwards: a superclass knows nothing of its subclasses.",
        control = "Initialising the superclass must leave the subclass alone.",
        expect = Verdict.HOLDS)
final class SuperclassFirst implements Probe {
    static class Base {
        static final int BASE = Initialisers.ran("Base");
    }

    static final class Sub extends Base {
        static final int SUB = Initialisers.ran("Sub");
    }

    @Override
    public Observation observe() throws Exception {
        List<String> ran = initialise(Sub.class);
        return Observation.holdsIf(ran.equals(Arrays.asList("Base", "Sub")), "Initialising Sub ran " + ran + ".");
    }

    @Override
    public Control control() throws Exception {
        List<String> ran = initialise(Base.class);
        return Control.passesIf(ran.equals(Arrays.asList("Base")), "Initialising Base ran " + ran + ".");
    }

    private static List<String> initialise(Class<?> type) throws Exception {
        return Initialisers.during(() -> Class.forName(type.getName(), true, Specimens.loader(Base.class, Sub.class)));
    }
}
