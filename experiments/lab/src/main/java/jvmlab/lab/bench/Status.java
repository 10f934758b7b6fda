package jvmlab.lab.bench;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Whether a cell has a result. */
public enum Status {
    OK,
    FAILED,
    /** This JDK cannot run it as asked. That is no failure. */
    UNSUPPORTED;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
