package jvmlab.lab.targets;

import java.util.Random;
import java.util.concurrent.locks.LockSupport;

/** Keeps every core busy on and off, for one to four seconds at a time, until this JVM ends. */
final class OnOffLoad {
    private OnOffLoad() {}

    static void start() {
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            Thread.ofPlatform().daemon().start(OnOffLoad::comeAndGo);
        }
    }

    /** Every thread has the same seed, so they come and go together. */
    private static void comeAndGo() {
        var random = new Random(1);
        while (true) {
            long until = System.nanoTime() + random.nextLong(1_000_000_000L, 4_000_000_000L);
            while (System.nanoTime() < until) {
                Thread.onSpinWait();
            }
            LockSupport.parkNanos(random.nextLong(1_000_000_000L, 4_000_000_000L));
        }
    }
}
