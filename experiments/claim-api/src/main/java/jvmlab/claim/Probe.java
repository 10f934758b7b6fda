package jvmlab.claim;

/**
 * Tests a {@link Claim} from inside the JVM under test, whose working folder is temporary. Probes with the same flags
 * and libraries run one after another in one JVM unless they are {@link Claim#alone}, so each leaves it as it found it.
 */
public interface Probe {
    /** Runs with the user's flags. */
    Observation observe() throws Exception;

    /** Runs without the user's flags. */
    Control control() throws Exception;
}
