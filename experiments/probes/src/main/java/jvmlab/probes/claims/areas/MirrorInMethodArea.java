package jvmlab.probes.claims.areas;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;
import jvmlab.probes.claims.UnsafeAccess;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "mirror-in-method-area",
        topic = Topic.RUNTIME_AREAS,
        statement = "HotSpot keeps the Class object in the method area.",
        truth =
                "The Class object is an ordinary heap object, and the collector moves it. What stays in metaspace is HotSpot's own description of the class, to which that object points.",
        control =
                "With no collection the reference must keep its bits, and with one the reference to an ordinary object must change.",
        expect = Verdict.REFUTED,
        flags = {"-XX:+UseSerialGC", "-Xmx128m", "-Xmn64m", "-XX:PretenureSizeThreshold=0"},
        alone = true)
final class MirrorInMethodArea implements Probe {
    static final class Plain {}

    @Override
    public Observation observe() throws Exception {
        return staysPut(freshClass(), true, "a Class object");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(staysPut(freshClass(), false, "a Class object"))
                .and(Control.mustRefute(staysPut(new Object(), true, "a new Object")));
    }

    private static Class<?> freshClass() throws ClassNotFoundException {
        return Specimens.loader(Plain.class).loadClass(Plain.class.getName());
    }

    private static Observation staysPut(Object object, boolean collect, String what) throws Exception {
        Object[] holder = {object};
        Object before = bits(holder);
        if (collect) {
            Vm.collect();
        }
        boolean same = before.equals(bits(holder));
        return Observation.holdsIf(
                same,
                (collect ? "Across" : "Without") + " a collection, the raw bits of a reference to " + what
                        + (same ? " stayed the same." : " changed."));
    }

    private static Object bits(Object[] holder) throws ReflectiveOperationException {
        long offset = (Integer) UnsafeAccess.call("arrayBaseOffset", Object[].class);
        return UnsafeAccess.call(
                UnsafeAccess.call("arrayIndexScale", Object[].class).equals(4) ? "getInt" : "getLong", holder, offset);
    }
}
