package jvmlab.probes.claims.builtin;

import jvmlab.claim.Readings;
import jvmlab.probes.claims.Specimens;

/** A workload: which loader defines the named class. */
public final class DefiningLoader {
    private DefiningLoader() {}

    public static void main(String[] name) throws ClassNotFoundException {
        ClassLoader loader = Class.forName(name[0]).getClassLoader();
        Readings.put("loader", Specimens.describe(loader));
        Readings.put("extension", ClassLoader.getSystemClassLoader().getParent().equals(loader));
    }
}
