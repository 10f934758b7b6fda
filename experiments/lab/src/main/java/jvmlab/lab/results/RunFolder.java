package jvmlab.lab.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;

/**
 * The folder of one run. A record is the file {@code records/KIND/NAME.json}, and is there whole or not at all. For
 * publishing, {@code records/} can be packed into {@code records.zip}, which is read but never changed.
 */
public final class RunFolder {
    public static final int FORMAT_VERSION = 1;

    private static final String RECORDS = "records";
    private static final String PACKED = "records.zip";

    private record Versioned(
            int formatVersion, @JsonUnwrapped Object record) {}

    private interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path path;
    private final boolean packed;
    private final Path contents;

    public RunFolder(Path path) {
        this.path = path;
        packed = !Files.isDirectory(path.resolve(RECORDS)) && Files.isRegularFile(path.resolve(PACKED));
        try {
            // The archive stays open for as long as the command runs.
            contents = packed ? FileSystems.newFileSystem(path.resolve(PACKED)).getPath("/") : path;
        } catch (IOException e) {
            throw new InputException(path.resolve(PACKED) + " is damaged: " + e.getMessage(), e);
        }
    }

    /** Opens a folder that a run has written. */
    public static RunFolder existing(Path path) {
        var folder = new RunFolder(path);
        if (!Files.isDirectory(folder.contents.resolve(RECORDS))) {
            throw new InputException(
                    path + " is not a run folder: it has no records/. Give the --out folder of a run.");
        }
        return folder;
    }

    public Path path() {
        return path;
    }

    /** Where {@code records/} and {@code logs/} are: in the folder itself, or in its archive. */
    Path contents() {
        return contents;
    }

    /** Stores a Java record, with the format version beside its fields. */
    public void save(String kind, String name, Object record) {
        if (packed) {
            throw new InputException(
                    path + " has its records packed in " + PACKED + ". Unpack that there, or choose another --out.");
        }
        replace(fileName(kind, name), out -> {
            Json.MAPPER
                    .writer()
                    .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .writeValue(out, new Versioned(FORMAT_VERSION, record));
            out.write('\n');
        });
    }

    private static String fileName(String kind, String name) {
        return RECORDS + "/" + kind + "/" + name + ".json";
    }

    public <T> Optional<T> load(String kind, String name, Class<T> type) {
        Path file = contents.resolve(fileName(kind, name));
        return Files.exists(file) ? Optional.of(read(file, type)) : Optional.empty();
    }

    public void delete(String kind, String name) {
        try {
            Files.deleteIfExists(path.resolve(fileName(kind, name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All records of a kind, in the order of their names. */
    public <T> List<T> loadAll(String kind, Class<T> type) {
        Path folder = contents.resolve(RECORDS).resolve(kind);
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
        replace(name, out -> out.write(text.getBytes(UTF_8)));
    }

    private void replace(String name, Content content) {
        Path file = path.resolve(name);
        Path partial = path.resolve(name + ".partial");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (FileChannel channel = FileChannel.open(
                    partial,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING)) {
                content.writeTo(Channels.newOutputStream(channel));
                channel.force(false);
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file, e);
        }
    }

    private <T> T read(Path file, Class<T> type) {
        String where = (packed ? path.resolve(PACKED).toString() : "") + file;
        try {
            int version = version(file);
            if (version < 1) {
                throw new InputException(where + " is not a jvmlab record: it has no format version.");
            }
            if (version > FORMAT_VERSION) {
                throw new InputException(where + " has format version " + version + ", and this jvmlab reads up to "
                        + FORMAT_VERSION + ". Use a newer jvmlab.");
            }
            try (InputStream in = Files.newInputStream(file)) {
                return Json.MAPPER.readValue(in, type);
            }
        } catch (JacksonException e) {
            throw new InputException(where + " is damaged: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + where, e);
        }
    }

    /** Reads no further than that field, since the rest may be large, or of a form that is not known here. */
    private static int version(Path file) throws IOException {
        try (JsonParser json = new FilteringParserDelegate(
                Json.MAPPER.createParser(Files.newInputStream(file)),
                new JsonPointerBasedFilter("/formatVersion"),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false)) {
            return json.nextToken() == JsonToken.VALUE_NUMBER_INT ? json.getIntValue() : 0;
        }
    }
}
