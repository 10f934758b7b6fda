package jvmlab.probes.claims.builtin;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "bootstrap-is-null",
        topic = Topic.BUILT_IN_LOADERS,
        statement = "Core classes report a null class loader.",
        truth =
                "The boot loader is part of the JVM and has no Java object to return. From JDK 9 it defines less of the JDK: java.sql, for one, belongs to the platform loader.",
        control = "An application class must report a loader.",
        expect = Verdict.HOLDS)
final class BootstrapIsNull implements Probe {
    @Override
    public Observation observe() {
        Observation string = reportsNull(String.class);
        return new Observation(
                string.verdict(),
                string.evidence() + " " + reportsNull(java.sql.Driver.class).evidence());
    }

    @Override
    public Control control() {
        return Control.mustRefute(reportsNull(BootstrapIsNull.class));
    }

    private static Observation reportsNull(Class<?> type) {
        return Observation.holdsIf(
                type.getClassLoader() == null,
                type.getName() + " reports " + Specimens.describe(type.getClassLoader()) + ".");
    }
}
