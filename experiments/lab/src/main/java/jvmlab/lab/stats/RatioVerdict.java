package jvmlab.lab.stats;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What the interval of a ratio of times says. */
public enum RatioVerdict {
    FASTER,
    SLOWER,
    SAME,
    UNDECIDED;

    /** Unless the user says otherwise, two times are the same if neither is more than this many times the other. */
    public static final double USUAL_TOLERANCE = 1.05;

    public static RatioVerdict of(Interval ratio, double tolerance) {
        if (ratio.low() >= 1 / tolerance && ratio.high() <= tolerance) {
            return SAME;
        }
        if (ratio.low() > 1) {
            return SLOWER;
        }
        return ratio.high() < 1 ? FASTER : UNDECIDED;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
