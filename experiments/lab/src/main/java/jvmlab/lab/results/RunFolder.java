package jvmlab.lab.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;

/** The folder of one run. A record is the file {@code records/KIND/NAME.json}, and is there whole or not at all. */
public record RunFolder(Path path) {
    public static final int FORMAT_VERSION = 1;

    /** Opens a folder that a run has written. */
    public static RunFolder existing(Path path) {
        if (!Files.isDirectory(path.resolve("records"))) {
            throw new InputException(
                    path + " is not a run folder: it has no records/. Give the --out folder of a run.");
        }
        return new RunFolder(path);
    }

    /** Stores a Java record, with the format version beside its fields. */
    public void save(String kind, String name, Object record) {
        ObjectNode json = Json.MAPPER.createObjectNode().put("formatVersion", FORMAT_VERSION);
        json.setAll(Json.MAPPER.<ObjectNode>valueToTree(record));
        write("records/" + kind + "/" + name + ".json", json + "\n");
    }

    public <T> Optional<T> load(String kind, String name, Class<T> type) {
        Path file = path.resolve("records").resolve(kind).resolve(name + ".json");
        return Files.exists(file) ? Optional.of(read(file, type)) : Optional.empty();
    }

    public void delete(String kind, String name) {
        try {
            Files.deleteIfExists(path.resolve("records").resolve(kind).resolve(name + ".json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All records of a kind, in the order of their names. */
    public <T> List<T> loadAll(String kind, Class<T> type) {
        Path folder = path.resolve("records").resolve(kind);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .map(file -> read(file, type))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a text file in the folder, atomically. */
    public void write(String name, String text) {
        Path file = path.resolve(name);
        Path partial = path.resolve(name + ".partial");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (FileChannel channel = FileChannel.open(
                    partial,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING)) {
                ByteBuffer bytes = UTF_8.encode(text);
                while (bytes.hasRemaining()) {
                    channel.write(bytes);
                }
                channel.force(false);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file, e);
        }
    }

    private static <T> T read(Path file, Class<T> type) {
        try {
            JsonNode json = Json.MAPPER.readTree(file.toFile());
            int version = json.path("formatVersion").asInt();
            if (version < 1) {
                throw new InputException(file + " is not a jvmlab record: it has no format version.");
            }
            if (version > FORMAT_VERSION) {
                throw new InputException(file + " has format version " + version + ", and this jvmlab reads up to "
                        + FORMAT_VERSION + ". Use a newer jvmlab.");
            }
            return Json.MAPPER.treeToValue(json, type);
        } catch (JacksonException e) {
            throw new InputException(file + " is damaged: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }
}
