package jvmlab.lab.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * The -XX flags of JDK 8, 11, 17, 21 and 25. It tells a misspelt flag from a real one that the JDK at hand lacks, also
 * where no other JDK is installed.
 */
final class FlagCatalogue {
    private FlagCatalogue() {}

    /** Each known name, with whether it is switched by + and - rather than given a value. */
    static Map<String, Boolean> with(Jdk jdk) {
        Map<String, Boolean> switches = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(FlagCatalogue.class.getResourceAsStream("flags.txt"))) {
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> switches.put(line.replace("=", ""), !line.endsWith("=")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        jdk.defaults().forEach((name, value) -> switches.put(name, value.equals("true") || value.equals("false")));
        return switches;
    }
}
