package jvmlab.driver;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.List;
import jvmlab.driver.api.Message;
import org.jspecify.annotations.Nullable;

/** What the fork's JVM did during a block of turns, apart from the benchmark: compile, collect, touch new memory. */
final class Vitals {
    private static final File STATUS = new File("/proc/self/status");

    private final @Nullable CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans();
    private final OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final int collectorThreads =
            Math.max(1, Integer.parseInt(vm().getVMOption("ParallelGCThreads").getValue()));
    private final int tenuringAge =
            Integer.parseInt(vm().getVMOption("MaxTenuringThreshold").getValue());
    private final AllocatedBytes allocation = new AllocatedBytes();
    private final byte[] status = new byte[4096];
    private final @Nullable Worker worker;
    private Counters before;
    private long turnStart;
    private long nanos;
    private long cpuAfterTurn = -1;
    private long cpuOutOfTurn;

    Vitals(@Nullable Worker worker) {
        this.worker = worker;
        before = new Counters();
    }

    /** The values that the JVM really runs with. */
    static Message flags(List<String> names) {
        HotSpotDiagnosticMXBean vm = vm();
        Message message =
                new Message("started").with("compilerBlackhole", Boolean.getBoolean("compilerBlackholesEnabled"));
        for (String name : names) {
            try {
                message.withEntry("flag", name, vm.getVMOption(name).getValue());
            } catch (IllegalArgumentException notInThisJdk) {
                // This JDK has no such flag, so the message leaves it out.
            }
        }
        return message;
    }

    private static HotSpotDiagnosticMXBean vm() {
        return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    }

    void beginBlock() {

        nanos = 0;
        cpuOutOfTurn = 0;
        allocation.start();
    }

    void beginTurn() {
        cpuOutOfTurn += cpuAfterTurn < 0 ? 0 : cpuOfOtherThreads() - cpuAfterTurn;
        turnStart = System.nanoTime();
    }

    void endTurn() {
        nanos += System.nanoTime() - turnStart;
        cpuAfterTurn = cpuOfOtherThreads();
    }

    private long cpuOfOtherThreads() {
        return process.getProcessCpuTime() - threads.getCurrentThreadCpuTime();
    }

    /** Adds the block's figures to {@code message}. {@code harnessBytes} are known not to be the benchmark's. */
    Message endBlock(Message message, long harnessBytes) {
        long bytes = allocation.sinceStart();
        // A block starts where the last one ended, so that what happened in between counts too.
        Counters then = before;
        Counters now = new Counters();
        before = now;
        long collectMillis = now.collectMillis - then.collectMillis;
        return message.with("nanos", nanos)
                .with("bytes", bytes == AllocatedBytes.UNKNOWN ? bytes : Math.max(0, bytes - harnessBytes))
                .with("compileMillis", now.compileMillis - then.compileMillis)
                .with("collections", now.collections - then.collections)
                .with("collectionsToTenure", Math.max(0, tenuringAge + 1 - now.collections))
                .with("collectMillis", collectMillis)
                .with("touchedBytes", now.touchedBytes - then.touchedBytes)
                .with("residentBytes", now.touchedBytes)
                .with(
                        "backgroundNanos",
                        now.hiddenNanos - then.hiddenNanos - collectMillis * 1_000_000 * collectorThreads)
                .with("outOfTurnNanos", cpuOutOfTurn)
                .with("workerNanos", now.workerNanos - then.workerNanos)
                .with("helperNanos", now.helperNanos - then.helperNanos)
                .with("threadsStarted", now.threadsStarted - then.threadsStarted);
    }

    /** The totals of the JVM at one moment. */
    private final class Counters {
        final long compileMillis = compiler == null ? 0 : compiler.getTotalCompilationTime();
        final long touchedBytes = touchedBytes();
        final long threadsStarted = threads.getTotalStartedThreadCount();
        final long workerNanos = worker == null ? 0 : threads.getThreadCpuTime(worker.javaId);
        final long helperNanos;

        /**
         * The CPU time of the threads that a program cannot see. Less the collector's, it is the compiler's, and the only
         * sign of a long compilation until that ends.
         */
        final long hiddenNanos;

        long collections;
        long collectMillis;

        Counters() {
            long visible = 0;
            for (long nanosOfOne : threads.getThreadCpuTime(threads.getAllThreadIds())) {
                visible += Math.max(0, nanosOfOne);
            }
            helperNanos = visible - threads.getCurrentThreadCpuTime() - workerNanos;
            hiddenNanos = process.getProcessCpuTime() - visible;
            for (GarbageCollectorMXBean collector : collectors) {
                collections += collector.getCollectionCount();
                collectMillis += collector.getCollectionTime();
            }
        }
    }

    /** Resident memory where the OS tells it. The pools' high-water marks are the nearest thing elsewhere. */
    private long touchedBytes() {
        if (!STATUS.exists()) {
            long peaks = 0;
            for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
                peaks += pool.getPeakUsage().getUsed();
            }
            return peaks;
        }
        try (InputStream in = new FileInputStream(STATUS)) {
            String text = new String(status, 0, in.read(status), US_ASCII);
            int value = text.indexOf("VmRSS:") + "VmRSS:".length();
            return 1024
                    * Long.parseLong(
                            text.substring(value, text.indexOf("kB", value)).trim());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
