package jvmlab.probes.claims;

import java.lang.reflect.Constructor;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Readings;

/** Runs probes in turn. Each argument is {@code observe:CLASS} or {@code control:CLASS}, and names its reading. */
public final class Probes {
    private Probes() {}

    public static void main(String[] parts) {
        for (String part : parts) {
            Readings.put(part, Observation.of(() -> run(part)).encode());
        }
        // A library may have left a thread behind.
        System.exit(0);
    }

    private static Observation run(String part) throws Exception {
        Constructor<? extends Probe> constructor = Class.forName(part.substring(part.indexOf(':') + 1))
                .asSubclass(Probe.class)
                .getDeclaredConstructor();
        constructor.setAccessible(true);
        Probe probe = constructor.newInstance();
        return part.startsWith("control:") ? probe.control().outcome() : probe.observe();
    }
}
