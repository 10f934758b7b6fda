package jvmlab.probes.claims.allocation;

import java.lang.management.ManagementFactory;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.layout.Jol;
import jvmlab.probes.tenuring.Garbage;

@Claim(
        id = "bump-pointer",
        topic = Topic.ALLOCATION,
        statement = "Allocation bumps a pointer, so objects that one thread makes in a row lie side by side.",
        truth =
                "Free space in a TLAB, and in eden, is one block, so a new object starts where the last one ended. The row breaks where a buffer runs out, and a collection may reorder it.",
        control = "With another object made between each two, they must not lie side by side.",
        expect = Verdict.HOLDS,
        except = @Claim.Except(collectors = "ZGC", expect = Verdict.NOT_APPLICABLE),
        // An uncompressed reference is the address itself; JOL can only guess how a compressed one is scaled.
        flags = "-XX:-UseCompressedOops",
        libraries = "jol-core")
final class BumpPointer implements Probe {
    private static final int OBJECTS = 1_000;
    private static final int ATTEMPTS = 20;

    @Override
    public Observation observe() {
        return sideBySide(1);
    }

    @Override
    public Control control() {
        return Control.mustRefute(sideBySide(2));
    }

    private static boolean usesZgc() {
        return ManagementFactory.getGarbageCollectorMXBeans().get(0).getName().startsWith("ZGC");
    }

    /** Makes objects in a row, and looks at one in every {@code stride}. */
    private static Observation sideBySide(int stride) {
        NotApplicable.unless(!usesZgc(), "ZGC keeps colours in its references, so they cannot be read as addresses.");
        long size = Jol.JVM.sizeOf(new long[1]);
        Object[] row = new Object[OBJECTS * stride];
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            long collections = Garbage.collections();
            for (int i = 0; i < row.length; i++) {
                row[i] = new long[1];
            }
            int adjacent = 0;
            for (int i = stride; i < row.length; i += stride) {
                adjacent += Jol.JVM.addressOf(row[i]) - Jol.JVM.addressOf(row[i - stride]) == size ? 1 : 0;
            }
            if (Garbage.collections() == collections) {
                return Observation.holdsIf(
                        adjacent >= 0.9 * OBJECTS,
                        "Of " + OBJECTS + " objects of " + size + " bytes"
                                + (stride == 1 ? " made in a row, " : " with others made between them, ") + adjacent
                                + " started where the one before ended.");
            }
        }
        throw new NotApplicable("A collection ran during each of " + ATTEMPTS + " attempts.");
    }
}
