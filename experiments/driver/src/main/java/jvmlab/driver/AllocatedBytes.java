package jvmlab.driver;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Counts the bytes that all other threads allocate. It adds up the per-thread counters, and turns to the JVM's total
 * only for threads that have ended. That total, which JMH's own profiler reads, is wrong on some builds of JDK 8.
 */
@SuppressWarnings("deprecation") // Thread.threadId() needs Java 19.
final class AllocatedBytes {
    static final long UNKNOWN = -1;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final @Nullable Method total = totalCounter();
    private int liveBefore;
    private long startedBefore;
    private long bytesBefore;
    private long totalBefore;

    private static @Nullable Method totalCounter() {
        try {
            boolean jdk8 = System.getProperty("java.specification.version").equals("1.8");
            return jdk8 ? null : ThreadMXBean.class.getMethod("getTotalThreadAllocatedBytes");
        } catch (NoSuchMethodException beforeItWasAdded) {
            return null;
        }
    }

    static long byThisThread() {
        return THREADS.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    void start() {
        long[] ids = THREADS.getAllThreadIds();
        liveBefore = ids.length;
        startedBefore = THREADS.getTotalStartedThreadCount();
        totalBefore = totalOfOthers();
        bytesBefore = others(ids);
    }

    long sinceStart() {
        long[] ids = THREADS.getAllThreadIds();
        long bytes = others(ids) - bytesBefore;
        if (!THREADS.isThreadAllocatedMemoryEnabled()) {
            return UNKNOWN;
        }
        if (ids.length == liveBefore + THREADS.getTotalStartedThreadCount() - startedBefore) {
            return bytes;
        }
        // A thread has ended, and its own counter is gone with it.
        return total == null ? UNKNOWN : totalOfOthers() - totalBefore;
    }

    private long totalOfOthers() {
        try {
            return total == null ? 0 : (Long) total.invoke(THREADS) - byThisThread();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static long others(long[] ids) {
        long[] bytes = THREADS.getThreadAllocatedBytes(ids);
        long sum = 0;
        for (int i = 0; i < ids.length; i++) {
            sum += ids[i] == Thread.currentThread().getId() ? 0 : bytes[i];
        }
        return sum;
    }
}
