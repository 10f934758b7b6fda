package jvmlab.probes.claims.delegation;

import java.util.concurrent.FutureTask;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "context-loader-default-inherited",
        topic = Topic.DELEGATION,
        statement = "The context loader starts as the application loader and new threads inherit it.",
        truth =
                "A thread copies its creator's context loader when it is constructed, not when it is started. So a pooled thread can keep a loader alive long after the code that made the thread is gone.",
        control = "A loader that is set after the Thread was constructed must not be inherited.",
        expect = Verdict.HOLDS)
final class ContextLoaderDefaultInherited implements Probe {
    private final ClassLoader custom = Specimens.loader();
    private final FutureTask<ClassLoader> report =
            new FutureTask<>(() -> Thread.currentThread().getContextClassLoader());

    @Override
    public Observation observe() throws Exception {
        ClassLoader initial = Thread.currentThread().getContextClassLoader();
        boolean inherited = inherits(Specimens.withContextLoader(custom, () -> new Thread(report)));
        return Observation.holdsIf(
                ClassLoader.getSystemClassLoader().equals(initial) && inherited,
                "The main thread has " + Specimens.describe(initial) + "; a new thread "
                        + (inherited ? "had" : "lacked") + " its creator's custom loader.");
    }

    @Override
    public Control control() throws Exception {
        boolean inherited = inherits(new Thread(report));
        return Control.passesIf(
                !inherited, "A thread made earlier " + (inherited ? "had" : "lacked") + " the custom loader.");
    }

    private boolean inherits(Thread thread) throws Exception {
        return Specimens.withContextLoader(custom, () -> {
            thread.start();
            return custom.equals(report.get());
        });
    }
}
