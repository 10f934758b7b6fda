package jvmlab.lab.layout.heap;

import java.util.List;
import java.util.function.Function;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.layout.LayoutPlan;
import jvmlab.lab.layout.Subject;
import jvmlab.lab.layout.hprof.Census;
import org.jspecify.annotations.Nullable;

/** What is known of a heap. */
interface HeapSource {
    /** The sizes of a heap in the modes that were measured, and what a reader should know about them. */
    record Sized(
            Census.@Nullable Widths origin,
            Function<Measures, Sizes> in,
            Function<Measures, List<HeapRun.NearStep>> nearSteps,
            List<String> notes) {}

    record Sizes(List<HeapRun.Part> classes, HeapRun.@Nullable Waste waste) {}

    /** What has to be measured to size a heap. */
    interface Questions {
        LayoutPlan plan(Jdk jdk);

        /** Whether its JVM may have had compact headers or 8-byte references, so that it matters what both do together. */
        boolean needsBoth();
    }

    /** {@code measured} is not empty. */
    Sized size(Jdk jdk, List<Measures> measured);

    /** The name that Java source has for a class or an array. Each lambda and hidden class loses the number that its JVM gave it. */
    static String shown(String jvmName) {
        String name = jvmName.replaceFirst("(?<=\\$\\$Lambda)[$/+][^;]*|[/+]0x\\p{XDigit}+|/\\d+$", "")
                .replace('/', '.');
        return Subject.sourceName(name);
    }
}
