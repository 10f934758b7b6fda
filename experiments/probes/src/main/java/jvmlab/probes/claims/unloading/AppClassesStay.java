package jvmlab.probes.claims.unloading;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "app-classes-stay",
        topic = Topic.UNLOADING,
        statement = "An ordinary class of the application loader is never unloaded.",
        truth =
                "A loader refers to all its ordinary classes, and the application loader is always reachable, so they never qualify for unloading (JLS 12.7).",
        control = "The same class in a throw-away loader must go.",
        expect = Verdict.HOLDS,
        except = @Claim.Except(collectors = "Epsilon", expect = Verdict.NOT_APPLICABLE))
final class AppClassesStay implements Probe {
    /** By name, because a class literal would be a reference from this class. */
    private static final String NAME = AppClassesStay.class.getName() + "$Plain";

    static final class Plain {}

    @Override
    public Observation observe() throws Exception {
        return stays(new WeakReference<>(Class.forName(NAME)), "the application loader");
    }

    @Override
    public Control control() throws Exception {
        Reference<Class<?>> type = new WeakReference<>(new SourceLoader(null, Specimens.CLASS_PATH).loadClass(NAME));
        return Control.mustRefute(stays(type, "a throw-away loader"));
    }

    private static Observation stays(Reference<Class<?>> type, String loader) {
        boolean collected = Vm.collects(type);
        return Observation.holdsIf(
                !collected,
                "An unused class of " + loader + (collected ? " was collected." : " outlived repeated collections."));
    }
}
