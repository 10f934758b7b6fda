package jvmlab.probes.layout;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** Makes the objects that are measured. */
final class Instances {
    /** Above the values whose boxes are shared. */
    private static final int FIRST_ELEMENT = 1 << 20;

    private final Object unsafe;
    private final Method allocateInstance;

    Instances() throws ReflectiveOperationException {
        // By reflection, because --release 8 hides the class from the compiler.
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        unsafe = field.get(null);
        allocateInstance = unsafe.getClass().getMethod("allocateInstance", Class.class);
    }

    /** An instance that no constructor has touched. */
    Object blank(Class<?> type) throws Throwable {
        try {
            // Only the JVM makes Class objects. This one has no static fields. For that of a real class, JDK 8 would
            // give the size of the class's metadata.
            return type == Class.class ? int.class : allocateInstance.invoke(unsafe, type);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    static LongSupplier lambda(int number, String text) {
        return () -> (long) number + text.length();
    }

    /** A container of distinct numbers, grown one at a time. The map maps each key to itself. */
    @SuppressWarnings("JdkObsolete") // LinkedList is here to show what it costs.
    static Object filled(String container, int elements) {
        List<Integer> list = new ArrayList<>();
        Map<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i < elements; i++) {
            Integer box = FIRST_ELEMENT + i;
            list.add(box);
            map.put(box, box);
        }
        switch (container) {
            case "int[]":
                return new int[elements];
            case "ArrayList":
                return list;
            case "LinkedList":
                return new LinkedList<>(list);
            case "HashMap":
                return map;
            default:
                throw new IllegalArgumentException(container);
        }
    }
}
