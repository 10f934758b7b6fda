package jvmlab.probes.claims.builtin;

import java.net.URL;
import java.net.URLClassLoader;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "builtin-are-urlclassloaders",
        topic = Topic.BUILT_IN_LOADERS,
        statement = "The application and extension loaders are URLClassLoaders.",
        truth =
                "They were up to JDK 8. From JDK 9 they extend the internal BuiltinClassLoader, so code that casts the system loader to URLClassLoader throws ClassCastException.",
        control = "A pair of real URLClassLoaders must pass the test, and a pair of plain loaders must fail it.",
        expect = Verdict.HOLDS,
        except = @Claim.Except(fromJdk = 9, expect = Verdict.REFUTED))
final class BuiltinAreUrlClassLoaders implements Probe {
    @Override
    public Observation observe() {
        return urlLoaders(ClassLoader.getSystemClassLoader());
    }

    @Override
    public Control control() throws Exception {
        try (URLClassLoader parent = new URLClassLoader(new URL[0]);
                URLClassLoader child = new URLClassLoader(new URL[0], parent)) {
            ClassLoader plain = new SourceLoader(new SourceLoader(null, ClassSource.NONE), ClassSource.NONE);
            return Control.mustHold(urlLoaders(child)).and(Control.mustRefute(urlLoaders(plain)));
        }
    }

    private static Observation urlLoaders(ClassLoader child) {
        boolean both = child instanceof URLClassLoader && child.getParent() instanceof URLClassLoader;
        return Observation.holdsIf(
                both,
                Specimens.describe(child) + ", which extends "
                        + child.getClass().getSuperclass().getName() + ", and its parent are " + (both ? "" : "not ")
                        + "URLClassLoaders.");
    }
}
