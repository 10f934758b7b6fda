package jvmlab.probes.claims.linking;

import java.nio.ByteBuffer;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "magic-checked",
        topic = Topic.LINKING,
        statement = "A class file that does not start with CAFEBABE is rejected.",
        truth =
                "The format is checked while the class is loaded (JVMS 5.3.5), so defineClass itself throws ClassFormatError. Tutorials often count this as part of verification, which comes later.",
        control = "The untouched bytes must be accepted.",
        expect = Verdict.HOLDS)
final class MagicChecked implements Probe {
    static final class Plain {}

    @Override
    public Observation observe() throws Exception {
        byte[] classFile = Specimens.bytes(Plain.class);
        classFile[0] = 0;
        return rejected(classFile);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(rejected(Specimens.bytes(Plain.class)));
    }

    private static Observation rejected(byte[] classFile) throws Exception {
        String name = Plain.class.getName();
        ClassLoader loader = new SourceLoader(null, ClassSource.memory(name, classFile));
        boolean rejected = Specimens.fails(ClassFormatError.class, () -> loader.loadClass(name));
        return Observation.holdsIf(
                rejected,
                String.format(
                        "A class file that starts with %08X %s.",
                        ByteBuffer.wrap(classFile).getInt(), rejected ? "gave ClassFormatError" : "was defined"));
    }
}
