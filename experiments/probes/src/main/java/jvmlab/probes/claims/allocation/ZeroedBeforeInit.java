package jvmlab.probes.claims.allocation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;

@Claim(
        id = "zeroed-before-init",
        topic = Topic.ALLOCATION,
        statement = "Fields hold zero until the constructor assigns them.",
        truth =
                "A new object has default values in all its fields before any constructor runs, and a superclass's constructor runs before the subclass's initialisers (JLS 12.5). So an overridden method that it calls sees zero, even in a final field.",
        control = "The same method, called once the constructor has ended, must see the assigned values.",
        expect = Verdict.HOLDS)
final class ZeroedBeforeInit implements Probe {
    private abstract static class Base {
        final String duringConstruction = fields();

        abstract String fields();
    }

    private static final class Derived extends Base {
        private final long number;
        private final boolean flag;
        private final String text;

        Derived() {
            number = 42;
            flag = true;
            text = "set";
        }

        @Override
        String fields() {
            return number + ", " + flag + ", " + text;
        }
    }

    @Override
    public Observation observe() {
        return allZero("The superclass's constructor", new Derived().duringConstruction);
    }

    @Override
    public Control control() {
        return Control.mustRefute(allZero("A call after construction", new Derived().fields()));
    }

    private static Observation allZero(String who, String fields) {
        return Observation.holdsIf(
                fields.equals("0, false, null"), who + " saw " + fields + " in a long, a boolean and a String field.");
    }
}
