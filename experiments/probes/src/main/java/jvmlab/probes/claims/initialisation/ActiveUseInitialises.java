package jvmlab.probes.claims.initialisation;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Initialisers;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "active-use-initialises",
        topic = Topic.INITIALISATION,
        statement =
                "new, static field reads, static calls, reflective calls and deserialisation each initialise a class.",
        truth =
                "Making an instance, calling a static method and using a static field that is no constant all initialise a class first, by bytecode or by reflection (JLS 12.4.1). Merely naming the class does not.",
        control = "A class literal and getMethod must not initialise it.",
        expect = Verdict.HOLDS)
final class ActiveUseInitialises implements Probe {
    static final class Target implements Serializable {
        private static final long serialVersionUID = 1L;
        static int field = Initialisers.ran("Target");

        static Object method() {
            return "";
        }
    }

    static final class Uses {
        static Object instantiation() {
            return new Target();
        }

        static Object staticRead() {
            return Target.field;
        }

        static Object staticCall() {
            return Target.method();
        }

        static Object reflectiveCall() throws ReflectiveOperationException {
            return Target.class.getDeclaredMethod("method").invoke(null);
        }

        static Object deserialisation(byte[] stream) throws IOException, ClassNotFoundException {
            return new ObjectInputStream(new ByteArrayInputStream(stream)).readObject();
        }

        static Object literal() {
            return Target.class;
        }

        static Object getMethod() throws NoSuchMethodException {
            return Target.class.getDeclaredMethod("method");
        }
    }

    @Override
    public Observation observe() throws Exception {
        Map<String, Boolean> seen = initialisedBy("instantiation", "staticRead", "staticCall", "reflectiveCall");
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(stream)) {
            out.writeObject(new Target());
        }
        ClassLoader loader = Specimens.loader(Uses.class, Target.class);
        List<String> ran =
                Initialisers.during(() -> Specimens.call(loader, Uses.class, "deserialisation", stream.toByteArray()));
        seen.put("deserialisation", !ran.isEmpty());
        return Observation.holdsIf(
                !seen.containsValue(false), "Whether each ran the initialiser of a fresh class: " + seen + ".");
    }

    @Override
    public Control control() throws Exception {
        Map<String, Boolean> seen = initialisedBy("literal", "getMethod");
        return Control.passesIf(!seen.containsValue(true), "Whether each ran the initialiser: " + seen + ".");
    }

    private static Map<String, Boolean> initialisedBy(String... uses) throws Exception {
        Map<String, Boolean> seen = new LinkedHashMap<>();
        for (String use : uses) {
            seen.put(use, !Initialisers.ofCall(use, Uses.class, Target.class).isEmpty());
        }
        return seen;
    }
}
