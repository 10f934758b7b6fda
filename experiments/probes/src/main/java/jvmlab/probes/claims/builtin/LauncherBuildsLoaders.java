package jvmlab.probes.claims.builtin;

import java.util.Arrays;
import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;
import org.jspecify.annotations.Nullable;

@Claim(
        id = "launcher-builds-loaders",
        topic = Topic.BUILT_IN_LOADERS,
        statement = "sun.misc.Launcher supplies the extension and application loaders.",
        truth =
                "So it was up to JDK 8. With modules, Launcher is gone, and jdk.internal.loader.ClassLoaders makes the application and platform loaders.",
        control =
                "A pair of loaders whose classes are nested in the probe must be traced to the probe, and not to Launcher.",
        expect = Verdict.HOLDS,
        except = @Claim.Except(fromJdk = 9, expect = Verdict.REFUTED))
final class LauncherBuildsLoaders implements Probe {
    private static final String LAUNCHER = "sun.misc.Launcher";

    static final class Nested extends ClassLoader {
        Nested(@Nullable ClassLoader parent) {
            super(parent);
        }
    }

    @Override
    public Observation observe() {
        return nestedIn(LAUNCHER, ClassLoader.getSystemClassLoader());
    }

    @Override
    public Control control() {
        ClassLoader pair = new Nested(new Nested(null));
        return Control.mustHold(nestedIn(getClass().getName(), pair)).and(Control.mustRefute(nestedIn(LAUNCHER, pair)));
    }

    private static Observation nestedIn(String host, ClassLoader child) {
        List<String> names = Arrays.asList(Specimens.describe(child), Specimens.describe(child.getParent()));
        boolean nested = names.stream().allMatch(name -> name.startsWith(host + "$"));
        return Observation.holdsIf(
                nested, "The loaders " + names + " are " + (nested ? "" : "not ") + "nested in " + host + ".");
    }
}
