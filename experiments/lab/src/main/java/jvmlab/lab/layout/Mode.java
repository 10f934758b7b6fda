package jvmlab.lab.layout;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import jvmlab.lab.InputException;
import jvmlab.lab.Spelling;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;

/** The pointer and header modes that change the size of an object. */
public enum Mode {
    DEFAULT("default", ""),
    NO_COMPRESSED_OOPS("no-compressed-oops", "-XX:-UseCompressedOops"),
    NO_COMPRESSED_CLASS_POINTERS("no-compressed-class-pointers", "-XX:-UseCompressedClassPointers"),
    UNCOMPRESSED("uncompressed", "-XX:-UseCompressedOops -XX:-UseCompressedClassPointers"),
    ALIGN_16("align-16", "-XX:ObjectAlignmentInBytes=16"),
    /** Experimental on JDK 24. */
    COMPACT_HEADERS("compact-headers", "-XX:+UnlockExperimentalVMOptions -XX:+UseCompactObjectHeaders");

    private final String label;
    private final String flags;

    Mode(String label, String flags) {
        this.label = label;
        this.flags = flags;
    }

    public static Mode named(String name) {
        List<String> labels = Arrays.stream(values()).map(Mode::label).toList();
        return Arrays.stream(values())
                .filter(mode -> mode.label.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException("`" + name + "` is not a mode. Did you mean "
                        + Spelling.nearest(name, labels) + "? The modes are " + String.join(", ", labels) + "."));
    }

    @JsonValue
    public String label() {
        return label;
    }

    public List<String> flags() {
        return Flags.split(flags);
    }

    /** Why {@code jdk} lacks this mode, or empty if it has it. */
    public Optional<String> lackedBy(Jdk jdk) {
        return flags().stream()
                .filter(flag -> !jdk.hasFlag(Flags.setting(flag)))
                .findFirst()
                .map(flag -> jdk + " has no " + flag);
    }
}
