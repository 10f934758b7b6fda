package jvmlab.probes.claims.initialisation;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import jvmlab.claim.Readings;

/** A workload: whether a thread is still at work when the JVM shuts down. Arguments: daemon or not, and patience in ms. */
public final class OutlivingThread {
    private OutlivingThread() {}

    public static void main(String[] arguments) {
        Thread main = Thread.currentThread();
        CountDownLatch shutdown = new CountDownLatch(1);
        FutureTask<Boolean> work = new FutureTask<>(() -> {
            main.join();
            return shutdown.await(Long.parseLong(arguments[1]), TimeUnit.MILLISECONDS);
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Readings.put("finished", work.isDone());
            shutdown.countDown();
        }));
        Thread worker = new Thread(work);
        worker.setDaemon(Boolean.parseBoolean(arguments[0]));
        worker.start();
    }
}
