package jvmlab.probes.claims.delegation;

import java.lang.reflect.Proxy;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.RecordingLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "proxy-generated",
        topic = Topic.DELEGATION,
        statement = "A class can be generated at run time with no class file.",
        truth =
                "java.lang.reflect.Proxy builds a class file in memory and has the JVM define it in the loader that you name, whose findClass is never called.",
        control = "An ordinary class of the same loader must be seen to come from a file.",
        expect = Verdict.HOLDS)
final class ProxyGenerated implements Probe {
    static final class Plain {}

    private final RecordingLoader loader = Specimens.loader(Plain.class);

    @Override
    public Observation observe() {
        return withoutFile(
                Proxy.newProxyInstance(loader, new Class<?>[] {Runnable.class}, (self, method, arguments) -> "")
                        .getClass());
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(withoutFile(loader.loadClass(Plain.class.getName())));
    }

    private Observation withoutFile(Class<?> type) {
        boolean read = loader.defined().contains(type.getName());
        boolean owned = loader.equals(type.getClassLoader());
        return Observation.holdsIf(
                owned && !read,
                type.getName() + (owned ? " belongs" : " does not belong") + " to the recording loader, which read "
                        + (read ? "its" : "no") + " class file.");
    }
}
