package jvmlab.probes.claims.linking;

import java.sql.DriverManager;
import java.util.Collections;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "jdbc-needs-forname",
        topic = Topic.LINKING,
        statement = "A JDBC driver must be loaded with Class.forName before DriverManager can find it.",
        truth =
                "DriverManager finds drivers with ServiceLoader, through the context loader, when it is first used. forName is needed only for a driver that this search misses: it runs the initialiser, with which the driver registers itself.",
        control =
                "With the driver hidden from that search, it must stay unknown after loadClass, and be known after forName.",
        expect = Verdict.REFUTED,
        libraries = "postgresql",
        alone = true)
final class JdbcNeedsForName implements Probe {
    private static final String DRIVER = "org.postgresql.Driver";

    @Override
    public Observation observe() {
        return unknown("With no forName");
    }

    @Override
    public Control control() throws Exception {
        ClassLoader application = ClassLoader.getSystemClassLoader();
        Observation hidden = Specimens.withContextLoader(
                application.getParent(), () -> unknown("With its jar hidden from the search"));
        application.loadClass(DRIVER);
        Observation loaded = unknown("After loadClass");
        Class.forName(DRIVER);
        return Control.mustHold(hidden).and(Control.mustHold(loaded)).and(Control.mustRefute(unknown("After forName")));
    }

    private static Observation unknown(String when) {
        boolean known = Collections.list(DriverManager.getDrivers()).stream()
                .anyMatch(driver -> driver.getClass().getName().equals(DRIVER));
        return Observation.holdsIf(!known, when + ", DriverManager " + (known ? "had " : "lacked ") + DRIVER + ".");
    }
}
