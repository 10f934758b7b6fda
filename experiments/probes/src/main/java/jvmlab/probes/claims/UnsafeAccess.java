package jvmlab.probes.claims;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import jvmlab.claim.NotApplicable;
import org.jspecify.annotations.Nullable;

/** {@code sun.misc.Unsafe} by reflection: javac hides it, and newer JDKs drop its methods or forbid them. */
public final class UnsafeAccess {
    private UnsafeAccess() {}

    /** Calls the method that has this name and this many parameters. */
    public static Object call(String name, @Nullable Object... arguments) throws ReflectiveOperationException {
        Class<?> unsafe = Class.forName("sun.misc.Unsafe");
        Field instance = unsafe.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Method method = Arrays.stream(unsafe.getMethods())
                .filter(each -> each.getName().equals(name) && each.getParameterCount() == arguments.length)
                // JDK 8 has a second form of each accessor, with an int for the offset.
                .filter(each -> !Arrays.asList(each.getParameterTypes()).contains(int.class))
                .findFirst()
                .orElseThrow(() -> new NotApplicable("This JDK has no Unsafe." + name + "."));
        try {
            return method.invoke(instance.get(null), arguments);
        } catch (InvocationTargetException e) {
            NotApplicable.unless(
                    !(e.getCause() instanceof UnsupportedOperationException), "This JVM forbids Unsafe." + name + ".");
            throw e;
        }
    }
}
