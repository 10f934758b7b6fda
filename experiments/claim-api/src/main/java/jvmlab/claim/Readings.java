package jvmlab.claim;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Named values on their way from a JVM under test to the lab. A file, because a user's flags can write to stdout. */
public final class Readings {
    private static final String FILE = "readings.txt";

    private Readings() {}

    /** Written at once, so that it survives a crash. */
    public static void put(String name, Object value) {
        try (OutputStream out = new FileOutputStream(FILE, true)) {
            String line = name + "\t" + value.toString().replace('\n', ' ').replace('\r', ' ') + "\n";
            out.write(line.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a JVM that ran in {@code folder} has put. */
    public static Map<String, String> in(Path folder) {
        Map<String, String> readings = new LinkedHashMap<>();
        try {
            if (Files.exists(folder.resolve(FILE))) {
                for (String line : Files.readAllLines(folder.resolve(FILE))) {
                    String[] parts = line.split("\t", 2);
                    readings.put(parts[0], parts[1]);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return readings;
    }
}
