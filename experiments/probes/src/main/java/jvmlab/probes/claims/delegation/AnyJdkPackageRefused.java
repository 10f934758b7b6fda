package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;

@Claim(
        id = "any-jdk-package-refused",
        topic = Topic.DELEGATION,
        statement = "A user class may not share any package name with the JDK.",
        truth =
                "Only java.* is forbidden. A custom loader may define javax.sql.Mine, which is then in a run-time package of its own (JVMS 5.3). From JDK 9 the class path cannot add to a package of a JDK module, so there it is simply not found.",
        control = "java.lang.Mine must be refused.",
        expect = Verdict.REFUTED,
        libraries = "asm")
final class AnyJdkPackageRefused implements Probe {
    @Override
    public Observation observe() throws Exception {
        return JavaPackageRefused.refused("javax.sql.Mine");
    }

    @Override
    public Control control() throws Exception {
        return Control.mustHold(JavaPackageRefused.refused("java.lang.Mine"));
    }
}
