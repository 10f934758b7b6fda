package jvmlab.lab.bench.analysis;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why the score of a cell cannot simply be taken as what its benchmark costs. */
public enum Doubt {
    /** It was stopped before it was steady. It gets no verdict. */
    STILL_CHANGING,

    /** Its cost depends on the length of an iteration, and it did not run its own. It gets no verdict. */
    LENGTH_MATTERS,

    /** Its forks fall into two groups. Its interval includes that spread, so it keeps its verdict. */
    TWO_GROUPS;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
