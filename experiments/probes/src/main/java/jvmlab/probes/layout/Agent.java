package jvmlab.probes.layout;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** The probes jar as a {@code -javaagent}, which is the only way to ask the JVM for the size of an object. */
public final class Agent {
    private static volatile @Nullable Instrumentation instrumentation;

    private Agent() {}

    public static void premain(@Nullable String arguments, Instrumentation given) throws ReflectiveOperationException {
        instrumentation = given;
        // jol-core has a premain, but no manifest that names it. With it, JOL's footprints use the JVM's sizes too.
        Method jol = Class.forName("org.openjdk.jol.vm.InstrumentationSupport")
                .getDeclaredMethod("premain", String.class, Instrumentation.class);
        jol.setAccessible(true);
        jol.invoke(null, arguments, given);
    }

    static long sizeOf(Object object) {
        Instrumentation jvm = instrumentation;
        if (jvm == null) {
            throw new IllegalStateException("Start this JVM with -javaagent:probes.jar");
        }
        return jvm.getObjectSize(object);
    }
}
