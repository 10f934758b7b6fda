package jvmlab.lab.layout;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * A class that has no size on some JDK.
 *
 * @param detail why, in words that follow the name
 * @param named whether the user asked for it by name, and not as part of a package or a jar
 */
public record Skipped(String name, Reason reason, String detail, boolean named) {
    public enum Reason {
        ABSTRACT,
        MISSING,
        TOO_NEW,
        DEPENDENCY,
        UNLOADABLE;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
