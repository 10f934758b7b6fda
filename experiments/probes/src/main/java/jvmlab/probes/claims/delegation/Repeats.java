package jvmlab.probes.claims.delegation;

import jvmlab.loaders.RecordingLoader;

/** Counts how many repeated requests to a child get through to its parent. */
final class Repeats {
    static final int COUNT = 10;

    private Repeats() {}

    static int reaching(RecordingLoader parent, ClassLoader child, String name) throws ClassNotFoundException {
        child.loadClass(name);
        int before = parent.timesAsked(name);
        for (int i = 0; i < COUNT; i++) {
            child.loadClass(name);
        }
        return parent.timesAsked(name) - before;
    }

    static String describe(int reached) {
        return reached + " of " + COUNT + " repeated requests to the child reached the parent.";
    }
}
