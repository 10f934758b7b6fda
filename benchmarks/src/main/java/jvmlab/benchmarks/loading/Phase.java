package jvmlab.benchmarks.loading;

import static jvmlab.benchmarks.Checks.require;

import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;

/** How far the JVM has taken a class. */
enum Phase {
    DEFINED,
    LINKED,
    INITIALISED;

    /** One way to get the specimen from a loader. */
    interface Lookup {
        Class<?> in(ClassLoader loader) throws ClassNotFoundException;
    }

    /** Tries the lookup on classes that fail in one phase each, and fails unless it stops at this phase. */
    void requireReachedBy(Lookup lookup) throws ClassNotFoundException {
        boolean verifies = fails(lookup, Specimen.unverifiable(), VerifyError.class);
        boolean initialises = fails(lookup, Specimen.uninitialisable(), ExceptionInInitializerError.class);
        require(
                verifies == (this != DEFINED) && initialises == (this == INITIALISED),
                "The case should leave a class %s, but verifies: %s, initialises: %s. Is verification switched off?",
                this,
                verifies,
                initialises);
    }

    private static boolean fails(Lookup lookup, byte[] classFile, Class<? extends LinkageError> error)
            throws ClassNotFoundException {
        try {
            lookup.in(new SourceLoader(null, ClassSource.memory(Specimen.NAME, classFile)));
            return false;
        } catch (LinkageError e) {
            if (error.isInstance(e)) {
                return true;
            }
            throw e;
        }
    }
}
