package jvmlab.probes.claims.initialisation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.RecordingLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "array-class-by-jvm",
        topic = Topic.INITIALISATION,
        statement = "The JVM makes array classes itself and gives them their element type's loader.",
        truth =
                "An array class has no class file. The JVM has the element type loaded, and marks the array class as defined by the same loader, or by the boot loader for primitives (JVMS 5.3.3).",
        control = "The name of an ordinary class must reach the loader.",
        expect = Verdict.HOLDS)
final class ArrayClassByJvm implements Probe {
    static final class Element {}

    @Override
    public Observation observe() throws Exception {
        RecordingLoader loader = Specimens.loader(Element.class);
        String name = Element[].class.getName();
        boolean sameLoader = loader.equals(Class.forName(name, false, loader).getClassLoader());
        int asked = loader.timesAsked(name);
        ClassLoader ofInts = int[].class.getClassLoader();
        return Observation.holdsIf(
                asked == 0 && sameLoader && ofInts == null,
                "The loader was asked " + asked + " times for Element[], which reports "
                        + (sameLoader ? "Element's" : "another") + " loader; int[] reports "
                        + Specimens.describe(ofInts) + ".");
    }

    @Override
    public Control control() throws Exception {
        RecordingLoader loader = Specimens.loader(Element.class);
        int asked = loader.timesAsked(
                Class.forName(Element.class.getName(), false, loader).getName());
        return Control.passesIf(asked > 0, "Requests for Element that reached the loader: " + asked + ".");
    }
}
