package jvmlab.probes.claims.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.layout.Jol;

@Claim(
        id = "header-mark-and-class",
        topic = Topic.LAYOUT,
        statement = "An object header is a mark word plus a class pointer.",
        truth =
                "By default it is 8 bytes of mark word and 4 of compressed class pointer. With -XX:+UseCompactObjectHeaders the class moves into the mark word, and the header is that one word. The specification asks for no layout at all (JVMS 2.7).",
        control = "Among objects that are all of one class, no part of the header may seem to tell classes apart.",
        expect = Verdict.HOLDS,
        libraries = "jol-core")
final class HeaderMarkAndClass implements Probe {
    private static final class Other {}

    @Override
    public Observation observe() {
        return classFollowsMarkWord(Object::new, Other::new);
    }

    @Override
    public Control control() {
        return Control.mustRefute(classFollowsMarkWord(Other::new, Other::new));
    }

    private static Observation classFollowsMarkWord(Supplier<Object> oneKind, Supplier<Object> otherKind) {
        int header = Jol.JVM.objectHeaderSize();
        int markWord = Jol.JVM.addressSize();
        Object one = oneKind.get();
        Object twin = oneKind.get();
        Object other = otherKind.get();
        List<Integer> telling = new ArrayList<>();
        for (int offset = 0; offset < header; offset += Integer.BYTES) {
            int bits = Jol.JVM.getInt(one, offset);
            if (bits == Jol.JVM.getInt(twin, offset) && bits != Jol.JVM.getInt(other, offset)) {
                telling.add(offset);
            }
        }
        return Observation.holdsIf(
                telling.stream().anyMatch(offset -> offset >= markWord),
                "The header was " + header + " bytes, with a mark word of " + markWord + ". "
                        + (telling.isEmpty()
                                ? "No part of it"
                                : "The bytes from offset " + telling.get(telling.size() - 1))
                        + " told the classes apart.");
    }
}
