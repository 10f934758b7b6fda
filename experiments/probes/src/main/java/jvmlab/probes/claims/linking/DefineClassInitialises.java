package jvmlab.probes.claims.linking;

import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Initialisers;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "defineclass-initialises",
        topic = Topic.LINKING,
        statement = "defineClass goes on to verify, resolve and initialise the class.",
        truth =
                "defineClass parses the class file and loads its supertypes (JVMS 5.3.5), and no more. Linking and initialisation wait until the class is used.",
        control = "Class.forName after defineClass must run the initialiser, and must reject an ill-typed class.",
        expect = Verdict.REFUTED,
        libraries = "asm")
final class DefineClassInitialises implements Probe {
    static final class Logged {
        static final int VALUE = Initialisers.ran("Logged");
    }

    @Override
    public Observation observe() throws Exception {
        return completes(false);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(completes(true));
    }

    private static Observation completes(boolean thenForName) throws Exception {
        List<String> ran =
                Initialisers.during(() -> define(Logged.class.getName(), Specimens.bytes(Logged.class), thenForName));
        boolean rejected = Specimens.fails(
                VerifyError.class,
                () -> define(IllTyped.NAME, ClassFiles.returningInt(IllTyped.NAME, true), thenForName));
        return Observation.holdsIf(
                !ran.isEmpty() && rejected,
                "defineClass" + (thenForName ? " and forName" : "") + " ran the initialisers " + ran
                        + ", and for an ill-typed class " + IllTyped.outcome(rejected) + ".");
    }

    private static Class<?> define(String name, byte[] classFile, boolean thenForName) throws ClassNotFoundException {
        Class<?> type = new IllTyped.Loader().define(name, classFile);
        return thenForName ? Class.forName(name, true, type.getClassLoader()) : type;
    }
}
