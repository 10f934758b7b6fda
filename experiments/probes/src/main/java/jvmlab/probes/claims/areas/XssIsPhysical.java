package jvmlab.probes.claims.areas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;

@Claim(
        id = "xss-is-physical",
        topic = Topic.RUNTIME_AREAS,
        statement = "Each thread takes its whole -Xss in physical memory.",
        truth =
                "A stack is reserved address space. The OS gives it pages as they are first touched, so an idle thread takes little, and one that once went deep keeps what it touched.",
        control = "Threads that first recurse until they overflow must take about the whole stack.",
        expect = Verdict.REFUTED,
        flags = {"-Xss4m", "-Xint"},
        alone = true)
final class XssIsPhysical implements Probe {
    private static final int THREADS = 8;
    private static final int STACK_KB = 4096;

    @Override
    public Observation observe() throws Exception {
        return resident(() -> {}, "idle threads");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(resident(StackDepth::overflow, "threads that had overflowed"));
    }

    private static Observation resident(Runnable first, String kind) throws Exception {
        CountDownLatch ready = new CountDownLatch(THREADS);
        CountDownLatch measured = new CountDownLatch(1);
        long before = residentKilobytes();
        for (int i = 0; i < THREADS; i++) {
            new Thread(new FutureTask<>(() -> {
                        first.run();
                        ready.countDown();
                        measured.await();
                        return "";
                    }))
                    .start();
        }
        ready.await();
        long each = (residentKilobytes() - before) / THREADS;
        measured.countDown();
        return Observation.holdsIf(
                each > STACK_KB * 3 / 4,
                THREADS + " " + kind + " with stacks of " + STACK_KB + " KB added " + each
                        + " KB of resident memory each.");
    }

    private static long residentKilobytes() throws IOException {
        Path status = Paths.get("/proc/self/status");
        NotApplicable.unless(Files.isReadable(status), "This OS has no /proc to read resident memory from.");
        return Files.readAllLines(status).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .map(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .findFirst()
                .orElseThrow(() -> new NotApplicable("This OS does not report resident memory."));
    }
}
