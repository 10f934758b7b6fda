package jvmlab.lab.bench.record;

/** Which way the cost of a cell was still moving when its forks were stopped. */
public enum Drift {
    NONE,
    /** It was still warming up. */
    FASTER,
    SLOWER,
    /** Its real cost could lie on either side of the measured one. */
    UNKNOWN;

    boolean mayFall() {
        return this == FASTER || this == UNKNOWN;
    }

    boolean mayRise() {
        return this == SLOWER || this == UNKNOWN;
    }
}
