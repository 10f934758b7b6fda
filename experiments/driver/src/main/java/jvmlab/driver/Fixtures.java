package jvmlab.driver;

import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Looks for {@code Level.Iteration} fixtures, through which the length of an iteration can change a cost. */
final class Fixtures {
    private Fixtures() {}

    /** Whether the class of this benchmark, or a state that it uses, has one. No class is initialised. */
    static boolean perIteration(String entry) {
        try {
            String name = new BenchmarkListEntry(entry).getUserClassQName();
            return perIteration(load(name), new HashSet<>());
        } catch (ClassNotFoundException | LinkageError unreadable) {
            // It may have one. If the fork cannot load the class either, the fork says why.
            return true;
        }
    }

    /** JMH writes the name of a nested class with a dot. */
    private static Class<?> load(String name) throws ClassNotFoundException {
        try {
            return Class.forName(name, false, Fixtures.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            int dot = name.lastIndexOf('.');
            if (dot < 0) {
                throw e;
            }
            return load(name.substring(0, dot) + "$" + name.substring(dot + 1));
        }
    }

    private static boolean perIteration(Class<?> state, Set<Class<?>> seen) {
        for (Class<?> type = state; type != null && seen.add(type); type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                Setup setup = method.getAnnotation(Setup.class);
                TearDown tearDown = method.getAnnotation(TearDown.class);
                if ((setup != null && setup.value() == Level.Iteration)
                        || (tearDown != null && tearDown.value() == Level.Iteration)) {
                    return true;
                }
                if (setup != null || tearDown != null || method.isAnnotationPresent(Benchmark.class)) {
                    for (Class<?> used : method.getParameterTypes()) {
                        if (perIteration(used, seen)) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }
}
