package jvmlab.probes.claims.builtin;

import java.nio.file.Paths;
import jvmlab.claim.Readings;
import jvmlab.probes.claims.ClassFiles;

/** A workload: puts its own version of a core class in the working folder, and sees which version the JVM takes. */
public final class Replacement {
    /** No JVM loads it while starting. */
    static final String CORE_CLASS = "java.util.Observable";

    private Replacement() {}

    public static void main(String[] ignored) throws Exception {
        Readings.put("replaced", wins());
    }

    static boolean wins() throws Exception {
        ClassFiles.write(Paths.get(""), CORE_CLASS, ClassFiles.marked(CORE_CLASS, "ours"));
        return ClassFiles.markOf(Class.forName(CORE_CLASS)).equals("ours");
    }
}
