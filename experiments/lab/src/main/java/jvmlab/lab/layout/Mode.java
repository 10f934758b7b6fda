package jvmlab.lab.layout;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
    COMPACT_HEADERS("compact-headers", "-XX:+UnlockExperimentalVMOptions -XX:+UseCompactObjectHeaders"),
    /** Headers of 12 bytes, which are the default unless compact ones are. */
    NO_COMPACT_HEADERS("no-compact-headers", ""),
    COMPACT_HEADERS_NO_COMPRESSED_OOPS(
            "compact-headers-no-compressed-oops",
            "-XX:+UnlockExperimentalVMOptions -XX:+UseCompactObjectHeaders -XX:-UseCompressedOops");

    /** Those that run on every JDK unless the user chooses. */
    public static final List<Mode> USUAL =
            List.of(DEFAULT, NO_COMPRESSED_OOPS, NO_COMPRESSED_CLASS_POINTERS, UNCOMPRESSED, ALIGN_16, COMPACT_HEADERS);

    private static final String COMPACT = "UseCompactObjectHeaders";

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

    /** What it takes to get this mode on top of {@code given}. A mode with a class pointer has to turn compact headers off. */
    public List<String> flags(Jdk jdk, List<String> given) {
        boolean hasClassPointer =
                this == NO_COMPACT_HEADERS || this == NO_COMPRESSED_CLASS_POINTERS || this == UNCOMPRESSED;
        return hasClassPointer && isCompact(jdk, given) ? Flags.merge(flags(), List.of("-XX:-" + COMPACT)) : flags();
    }

    /** The usual ones, and 12-byte headers too where no other mode has them. */
    public static List<Mode> usual(Jdk jdk, List<String> given) {
        return Stream.concat(USUAL.stream(), Stream.of(NO_COMPACT_HEADERS).filter(_ -> isCompact(jdk, given)))
                .toList();
    }

    private static boolean isCompact(Jdk jdk, List<String> given) {
        return jdk.hasFlag(COMPACT)
                && given.stream()
                        .filter(flag -> Flags.setting(flag).equals(COMPACT))
                        .reduce((_, last) -> last)
                        .map(flag -> flag.startsWith("-XX:+"))
                        .orElse("true".equals(jdk.defaults().get(COMPACT)));
    }

    /** Why {@code jdk} lacks this mode, or empty if it has it. */
    public Optional<String> lackedBy(Jdk jdk) {
        return flags().stream()
                .filter(flag -> !jdk.hasFlag(Flags.setting(flag)))
                .findFirst()
                .map(flag -> jdk + " has no " + flag);
    }
}
