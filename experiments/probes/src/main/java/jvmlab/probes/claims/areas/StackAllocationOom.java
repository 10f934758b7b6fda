package jvmlab.probes.claims.areas;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;

@Claim(
        id = "stack-allocation-oom",
        topic = Topic.RUNTIME_AREAS,
        statement = "Failing to get memory for a stack throws OutOfMemoryError.",
        truth =
                "Thread.start throws OutOfMemoryError when the OS refuses the stack. A stack never grows afterwards: running out of one that exists is a StackOverflowError.",
        control = "A thread with a 1 MB stack must start.",
        expect = Verdict.HOLDS)
final class StackAllocationOom implements Probe {
    /** More than a process can address, so that the request fails without taking any memory. */
    private static final long IMPOSSIBLE = 1L << 60;

    @Override
    public Observation observe() throws Exception {
        return failsToStart(IMPOSSIBLE);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(failsToStart(Metaspace.MB));
    }

    private static Observation failsToStart(long stackBytes) throws InterruptedException {
        String asked = "A thread with a stack of 2^" + Long.numberOfTrailingZeros(stackBytes) + " bytes ";
        Thread thread = new Thread(null, () -> {}, "stack", stackBytes);
        try {
            thread.start();
        } catch (VirtualMachineError e) {
            return Observation.holdsIf(e instanceof OutOfMemoryError, asked + "gave " + e + ".");
        }
        thread.join();
        NotApplicable.unless(stackBytes != IMPOSSIBLE, "This platform ignores the stack size that a thread asks for.");
        return Observation.holdsIf(false, asked + "started.");
    }
}
