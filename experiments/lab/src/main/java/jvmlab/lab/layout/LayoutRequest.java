package jvmlab.lab.layout;

import java.util.List;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.UserFlags;

/**
 * What the user asked of {@code jvmlab layout}, as typed.
 *
 * @param names classes, arrays, packages, jars and folders; if empty, all of the class path
 * @param modes none for the usual ones
 * @param flags for the JVM of every mode
 */
public record LayoutRequest(List<String> names, List<String> classPaths, List<Mode> modes, UserFlags flags) {
    /** The specimens in every mode, the mark word and the limits of compressed oops. */
    public static final LayoutRequest BUILT_IN = new LayoutRequest(List.of(), List.of(), List.of(), UserFlags.NONE);

    public List<Mode> modesOn(Jdk jdk) {
        return modes.isEmpty() ? Mode.usual(jdk, flags.kept()) : modes;
    }

    boolean builtIn() {
        return names.isEmpty() && classPaths.isEmpty();
    }
}
