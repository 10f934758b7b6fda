package jvmlab.probes.claims.areas;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import jvmlab.claim.Readings;

/** A workload: how many frames fit on the stack of a new thread. */
public final class StackDepth {
    private int depth;

    public static void main(String[] ignored) throws InterruptedException, ExecutionException {
        // The launcher sizes the main thread's stack by rules of its own.
        FutureTask<Integer> overflow = new FutureTask<>(StackDepth::overflow);
        new Thread(overflow).start();
        Readings.put("depth", overflow.get());
    }

    static int overflow() {
        StackDepth counter = new StackDepth();
        try {
            counter.descend();
        } catch (StackOverflowError full) {
            // The end that was sought.
        }
        return counter.depth;
    }

    @SuppressWarnings("InfiniteRecursion") // It ends when the stack does.
    private void descend() {
        depth++;
        descend();
    }
}
