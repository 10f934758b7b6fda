package jvmlab.probes.claims.layout;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.layout.Jol;

@Claim(
        id = "array-length-in-header",
        topic = Topic.LAYOUT,
        statement = "An array header also stores the length.",
        truth =
                "The length is an int between the header that every object has and the first element. So it is at offset 12 by default, at 16 with an uncompressed class pointer, and at 8 with compact headers.",
        control = "The same search must not find the value of the first element in the header.",
        expect = Verdict.HOLDS,
        libraries = "jol-core")
final class ArrayLengthInHeader implements Probe {
    @Override
    public Observation observe() {
        return inHeader("The length", Jol.offsetInArrayHeader(array -> array.length));
    }

    @Override
    public Control control() {
        return Control.mustRefute(
                inHeader("The value of the first element", Jol.offsetInArrayHeader(array -> array[0])));
    }

    private static Observation inHeader(String what, int offset) {
        return Observation.holdsIf(
                offset >= 0,
                what + " of an int[] was " + (offset < 0 ? "not found" : "at offset " + offset + ",")
                        + " ahead of the elements, which start at " + Jol.JVM.arrayBaseOffset("int") + ".");
    }
}
