package jvmlab.probes.claims.unloading;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "custom-loader-unloads",
        topic = Topic.UNLOADING,
        statement = "A custom loader's classes are unloaded once the loader is unreachable.",
        truth =
                "A class may be unloaded once its defining loader can be collected (JLS 12.7), and it happens at a collection that unloads classes. Any instance keeps its class, and so the loader and all its other classes.",
        control = "Holding the loader, holding an instance, and making it the context loader must each keep the class.",
        expect = Verdict.HOLDS,
        except = {
            @Claim.Except(toJdk = 11, collectors = "ZGC", expect = Verdict.REFUTED),
            @Claim.Except(collectors = "Epsilon", expect = Verdict.NOT_APPLICABLE)
        })
final class CustomLoaderUnloads implements Probe {
    static final class Plain {
        static Object make() {
            return new Plain();
        }
    }

    private final List<Object> held = new ArrayList<>();

    @Override
    public Observation observe() throws Exception {
        return unloaded(fresh(), "nothing");
    }

    @Override
    public Control control() throws Exception {
        Control byLoader = Control.mustRefute(unloaded(holding(Specimens.loader(Plain.class)), "its loader"));
        Control byInstance = Control.mustRefute(unloaded(holdingInstance(), "an instance"));
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(Specimens.loader(Plain.class));
            Reference<Class<?>> type = in(Thread.currentThread().getContextClassLoader());
            return byLoader.and(byInstance).and(Control.mustRefute(unloaded(type, "the context loader")));
        } finally {
            Thread.currentThread().setContextClassLoader(before);
            held.clear();
        }
    }

    private static Reference<Class<?>> fresh() throws ClassNotFoundException {
        return in(Specimens.loader(Plain.class));
    }

    private static Reference<Class<?>> in(ClassLoader loader) throws ClassNotFoundException {
        return new WeakReference<>(loader.loadClass(Plain.class.getName()));
    }

    private Reference<Class<?>> holding(ClassLoader loader) throws ClassNotFoundException {
        held.add(loader);
        return in(loader);
    }

    private Reference<Class<?>> holdingInstance() throws Exception {
        Object instance = Specimens.call(Specimens.loader(Plain.class), Plain.class, "make");
        held.add(instance);
        return new WeakReference<>(instance.getClass());
    }

    private static Observation unloaded(Reference<Class<?>> type, String holder) {
        boolean collected = Vm.collects(type);
        return Observation.holdsIf(
                collected, "Held by " + holder + ", the class " + (collected ? "was collected." : "stayed."));
    }
}
