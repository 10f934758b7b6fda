package jvmlab.probes.claims.areas;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Callable;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.ClassFiles;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

@Claim(
        id = "statics-in-method-area",
        topic = Topic.RUNTIME_AREAS,
        statement = "Static fields are stored in the method area (metaspace).",
        truth =
                "HotSpot keeps the values of static fields at the end of the Class object, which is on the heap. Metaspace holds only their descriptions, as it does for instance fields.",
        control =
                "The same fields as instance fields must cost next to no heap, and an array of that size must be seen.",
        expect = Verdict.REFUTED,
        libraries = "asm")
final class StaticsInMethodArea implements Probe {
    private static final int FIELDS = 4000;
    private static final String NAME = "specimen.Wide";

    @Override
    public Observation observe() throws Exception {
        return offHeap(defining(Opcodes.ACC_STATIC), "Defining a class with " + FIELDS + " static longs");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(offHeap(defining(0), "Defining a class with " + FIELDS + " instance longs"))
                .and(Control.mustRefute(offHeap(() -> new long[FIELDS], "An array of as many")));
    }

    private static Callable<Object> defining(int access) {
        ClassWriter type = ClassFiles.begin(NAME, Object.class);
        for (int i = 0; i < FIELDS; i++) {
            type.visitField(access, "field" + i, "J", null, null);
        }
        ClassSource source = ClassSource.memory(NAME, type.toByteArray());
        return () -> new SourceLoader(null, source).loadClass(NAME);
    }

    private static Observation offHeap(Callable<Object> action, String what) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long thread = Thread.currentThread().getId();
        // The first call also loads and links the code that it uses.
        action.call();
        long before = threads.getThreadAllocatedBytes(thread);
        NotApplicable.unless(before > 0, "This JVM does not count a thread's allocations.");
        action.call();
        long bytes = threads.getThreadAllocatedBytes(thread) - before;
        return Observation.holdsIf(bytes < FIELDS * Long.BYTES / 2, what + " allocated " + bytes + " bytes of heap.");
    }
}
