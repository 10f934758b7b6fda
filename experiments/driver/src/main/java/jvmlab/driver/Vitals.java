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
    private long[] before = new long[0];
    private long turnStart;
    private long nanos;
    private long cpuAfterTurn = -1;
    private long cpuOutOfTurn;

    Vitals(@Nullable Worker worker) {
        this.worker = worker;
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
        // The block starts where the last one ended, so that what happened in between counts too.
        before = before.length == 0 ? counters() : before;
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
        long[] then = before;
        long[] now = counters();
        before = now;
        return message.with("nanos", nanos)
                .with("bytes", bytes == AllocatedBytes.UNKNOWN ? bytes : Math.max(0, bytes - harnessBytes))
                .with("compileMillis", now[0] - then[0])
                .with("collections", now[1] - then[1])
                .with("collectionsToTenure", Math.max(0, tenuringAge + 1 - now[1]))
                .with("collectMillis", now[2] - then[2])
                .with("touchedBytes", now[3] - then[3])
                .with("residentBytes", now[3])
                .with("backgroundNanos", now[4] - then[4] - (now[2] - then[2]) * 1_000_000 * collectorThreads)
                .with("outOfTurnNanos", cpuOutOfTurn)
                .with("helperNanos", now[5] - then[5])
                .with("threadsStarted", now[6] - then[6]);
    }

    private long[] counters() {
        long visible = 0;
        for (long nanosOfOne : threads.getThreadCpuTime(threads.getAllThreadIds())) {
            visible += Math.max(0, nanosOfOne);
        }
        long[] counters = {
            compiler == null ? 0 : compiler.getTotalCompilationTime(),
            0,
            0,
            touchedBytes(),
            // The CPU time of the threads that a program cannot see. Less the collector's, it is the compiler's, and
            // the only sign of a long compilation until that ends.
            process.getProcessCpuTime() - visible,
            visible
                    - threads.getCurrentThreadCpuTime()
                    - (worker == null ? 0 : threads.getThreadCpuTime(worker.javaId)),
            threads.getTotalStartedThreadCount()
        };
        for (GarbageCollectorMXBean collector : collectors) {
            counters[1] += collector.getCollectionCount();
            counters[2] += collector.getCollectionTime();
        }
        return counters;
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
