package jvmlab.probes.claims.linking;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "bytecode-verified",
        topic = Topic.LINKING,
        statement = "Linking verifies bytecode and rejects ill-typed code.",
        truth =
                "A class is completely verified before it is initialised (JVMS 5.4), so one bad method rejects it even if nothing calls that method.",
        control = "The same class with the right return instruction must pass.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class BytecodeVerified implements Probe {
    @Override
    public Observation observe() throws Exception {
        return rejected(true);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(rejected(false));
    }

    private static Observation rejected(boolean illTyped) throws Exception {
        String name = "specimen.Returning";
        ClassLoader loader = new SourceLoader(null, ClassSource.memory(name, ClassFiles.returningInt(name, illTyped)));
        boolean rejected = Specimens.fails(VerifyError.class, () -> Class.forName(name, true, loader));
        return Observation.holdsIf(
                rejected,
                "For a class whose uncalled method returns an int with " + (illTyped ? "areturn" : "ireturn")
                        + ", forName " + IllTyped.outcome(rejected) + ".");
    }
}
