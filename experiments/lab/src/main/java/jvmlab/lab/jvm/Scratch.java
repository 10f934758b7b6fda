package jvmlab.lab.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A temporary folder for child JVMs. It is removed when closed, or else when jvmlab ends. */
public record Scratch(Path path) implements AutoCloseable {
    private static final Set<Scratch> OPEN = ConcurrentHashMap.newKeySet();

    public static Scratch create() {
        try {
            var scratch = new Scratch(Files.createTempDirectory("jvmlab-"));
            OPEN.add(scratch);
            return scratch;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void deleteAll() {
        OPEN.forEach(Scratch::close);
    }

    @Override
    public void close() {
        try (Stream<Path> tree = Files.walk(path)) {
            tree.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException alreadyGone) {
            // The shutdown hook and the owner can both be here after Ctrl-C.
        }
        OPEN.remove(this);
    }
}
