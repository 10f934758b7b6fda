package jvmlab.probes.claims.linking;

import jvmlab.claim.NotApplicable;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;

/** Shows whether something links a class: linking verifies, and this class cannot pass. */
final class IllTyped {
    static final String NAME = "specimen.IllTyped";

    /** Something done with a loader that holds the class. */
    interface Step {
        Object take(Loader loader) throws Exception;
    }

    /** Opens the protected methods of a loader to the probes. */
    static final class Loader extends SourceLoader {
        Loader() {
            super(Specimens.BASE, ClassSource.memory(NAME, ClassFiles.returningInt(NAME, true)));
        }

        Class<?> define(String name, byte[] classFile) {
            return defineClass(name, classFile, 0, classFile.length);
        }

        Class<?> loadAndResolve() throws ClassNotFoundException {
            Class<?> type = loadClass(NAME, true);
            resolveClass(type);
            return type;
        }
    }

    private IllTyped() {}

    static boolean isLinkedBy(Step step) throws Exception {
        Loader loader = new Loader();
        if (Specimens.fails(VerifyError.class, () -> step.take(loader))) {
            return true;
        }
        NotApplicable.unless(
                Specimens.fails(VerifyError.class, () -> Class.forName(NAME, true, loader)),
                "Verification is off, so nothing shows when a class is linked.");
        return false;
    }

    static String outcome(boolean rejected) {
        return rejected ? "threw VerifyError" : "threw nothing";
    }
}
