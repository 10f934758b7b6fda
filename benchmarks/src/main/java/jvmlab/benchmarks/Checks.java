package jvmlab.benchmarks;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a benchmark uses, outside its timed code, to see that it measures what it says. */
public final class Checks {
    @SuppressWarnings("UnusedVariable") // Storing here makes an object escape.
    private static volatile @Nullable Object kept;

    private Checks() {}

    /** Fails the fork. Each {@code %s} in the message stands for one of the values. */
    @SuppressWarnings("AnnotateFormatMethod") // That annotation would be one more library in the measured JVM.
    public static void require(boolean holds, String message, Object... values) {
        if (!holds) {
            throw new IllegalStateException(String.format(message, values));
        }
    }

    /** The value that a -XX flag has in this JVM, wherever it was set. */
    public static String flag(String name) {
        return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption(name)
                .getValue();
    }

    /** The heap bytes that one call allocates, by this thread's allocation counter. */
    public static long bytesAllocatedBy(Supplier<?> allocation) {
        return leastCounted(allocation) - leastCounted(() -> "nothing new, but reading the counter may allocate");
    }

    /** The least of a few tries, because a first call also loads and links. */
    @SuppressWarnings("deprecation") // Thread.threadId() came with JDK 19.
    private static long leastCounted(Supplier<?> allocation) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long id = Thread.currentThread().getId();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            long before = threads.getThreadAllocatedBytes(id);
            kept = allocation.get();
            least = Math.min(least, threads.getThreadAllocatedBytes(id) - before);
        }
        return least;
    }
}
