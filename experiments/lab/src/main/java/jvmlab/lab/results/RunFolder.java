package jvmlab.lab.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import jvmlab.lab.InputException;

/**
 * The folder of one run, for reading. A record is the file {@code records/KIND/NAME.json}. For publishing, {@code
 * records/} can be packed into {@code records.zip}, which is read but never changed. Only a {@link RunWriter} writes.
 */
public final class RunFolder {
    /** Holds the folder of each run that was given no {@code --out}. */
    public static final String USUAL_PARENT = "jvmlab-runs";

    static final String PACKED = "records.zip";
    private static final String RECORDS = "records";

    private final Path path;
    private final Path contents;
    private final BiConsumer<Path, DamagedRecord> onDamage;

    /** Its methods throw {@link InputException} if a record is damaged. */
    public RunFolder(Path path) {
        this(path, (file, damage) -> {
            throw new InputException(
                    damage.getMessage() + " Remove that file to go on without it, or repeat the command that wrote it.",
                    damage);
        });
    }

    /** A damaged record counts as absent, unless {@code onDamage} throws. */
    RunFolder(Path path, BiConsumer<Path, DamagedRecord> onDamage) {
        this.path = path;
        this.onDamage = onDamage;
        boolean packed = !Files.isDirectory(path.resolve(RECORDS)) && Files.isRegularFile(path.resolve(PACKED));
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

    private boolean packed() {
        return !contents.equals(path);
    }

    /** Throws {@link InputException} if its records are packed. */
    public void requireRoomForRecords() {
        if (packed()) {
            throw new InputException(
                    path + " has its records packed in " + PACKED + ". Unpack that there, or choose another --out.");
        }
    }

    static String fileName(String kind, String name) {
        return RECORDS + "/" + kind + "/" + name + ".json";
    }

    public <T> Optional<T> load(String kind, String name, Class<T> type) {
        return Optional.of(contents.resolve(fileName(kind, name)))
                .filter(Files::exists)
                .flatMap(file -> read(file, type));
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
                    .flatMap(file -> read(file, type).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + folder, e);
        }
    }

    /** The records of a kind in several folders. One that several of them hold comes once. */
    public static <T> List<T> loadAll(List<RunFolder> folders, String kind, Class<T> type, Comparator<T> order) {
        return folders.stream()
                .flatMap(folder -> folder.loadAll(kind, type).stream())
                .distinct()
                .sorted(order)
                .toList();
    }

    private <T> Optional<T> read(Path file, Class<T> type) {
        try {
            return Optional.of(
                    RecordFile.read(file, (packed() ? path.resolve(PACKED).toString() : "") + file, type));
        } catch (DamagedRecord damage) {
            onDamage.accept(file, damage);
            return Optional.empty();
        }
    }
}
