package jvmlab.probes.claims;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import jvmlab.claim.NotApplicable;

/** What probes ask of the JVM that they run in. */
public final class Vm {
    private static final int COLLECTIONS = 3;

    private Vm() {}

    /** The value in effect of an -XX flag. */
    public static String flag(String name) {
        try {
            return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption(name)
                    .getValue();
        } catch (IllegalArgumentException absent) {
            throw new NotApplicable("This JVM has no flag " + name + ".");
        }
    }

    public static boolean hasModules() {
        return !System.getProperty("java.specification.version").startsWith("1.");
    }

    /** Collects the whole heap. Where that cannot be done, what survives proves nothing, and no verdict is given. */
    public static void collect() {
        Reference<Object> garbage = new WeakReference<>(new Object());
        System.gc();
        NotApplicable.unless(garbage.get() == null, "System.gc() collects nothing on this configuration.");
    }

    /** Whether a few collections clear the reference. */
    public static boolean collects(Reference<?> reference) {
        for (int i = 0; i < COLLECTIONS && reference.get() != null; i++) {
            collect();
        }
        return reference.get() == null;
    }
}
