package jvmlab.driver;

import java.io.File;
import java.io.IOException;
import java.util.concurrent.Callable;

/** Finds out which thread runs it, by Java's number for that thread and by the kernel's. */
final class Worker implements Callable<Worker> {
    long javaId;

    /** Its folder under /proc. Where the OS has no such thing, no such folder exists. */
    String task = "";

    @Override
    @SuppressWarnings("deprecation") // Thread.threadId() needs Java 19.
    public Worker call() throws IOException {
        javaId = Thread.currentThread().getId();
        task = new File("/proc/thread-self").getCanonicalPath();
        return this;
    }
}
