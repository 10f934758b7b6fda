package jvmlab.probes.claims.linking;

import java.nio.file.Paths;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.Specimens;
import org.jspecify.annotations.Nullable;

@Claim(
        id = "every-class-verified",
        topic = Topic.LINKING,
        statement = "Every class is bytecode-verified before use.",
        truth =
                "HotSpot trusts what the boot loader defines, and verifies it only under -Xverify:all. That includes your own classes on -Xbootclasspath/a.",
        control = "An ordinary loader must reject the same bytes.",
        expect = Verdict.REFUTED,
        flags = "-Xbootclasspath/a:.",
        libraries = "asm")
final class EveryClassVerified implements Probe {
    @Override
    public Observation observe() throws Exception {
        String name = "boot.IllTyped";
        ClassFiles.write(Paths.get(""), name, ClassFiles.returningInt(name, true));
        return rejected(name, null, "On -Xbootclasspath/a");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(rejected(IllTyped.NAME, new IllTyped.Loader(), "In an ordinary loader"));
    }

    private static Observation rejected(String name, @Nullable ClassLoader loader, String where) throws Exception {
        boolean rejected = Specimens.fails(VerifyError.class, () -> Class.forName(name, true, loader));
        return Observation.holdsIf(
                rejected, where + ", initialising an ill-typed class " + IllTyped.outcome(rejected) + ".");
    }
}
