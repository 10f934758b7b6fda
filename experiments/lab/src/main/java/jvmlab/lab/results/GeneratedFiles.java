package jvmlab.lab.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The files that a report has put in a folder. A list of their checksums tells them from the user's own files, and from
 * those that the user has since edited, so that neither is ever replaced or deleted.
 */
public final class GeneratedFiles {
    private static final String LIST = ".jvmlab-report";

    private final RunFolder folder;
    private final List<String> untouched = new ArrayList<>();

    public GeneratedFiles(RunFolder folder) {
        this.folder = folder;
        Path list = folder.path().resolve(LIST);
        try {
            for (String line : Files.exists(list) ? Files.readAllLines(list) : List.<String>of()) {
                if (line.matches("\\w+ [\\w-]+\\.\\w+")) {
                    Path file = folder.path().resolve(name(line));
                    if (Files.isRegularFile(file) && line.equals(entry(name(line), Files.readAllBytes(file)))) {
                        untouched.add(line);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + folder.path(), e);
        }
    }

    /** Whether writing this file would destroy nothing. */
    public boolean mayWrite(String name) {
        return !Files.exists(folder.path().resolve(name), LinkOption.NOFOLLOW_LINKS)
                || untouched.stream().anyMatch(line -> name(line).equals(name));
    }

    /** Writes these texts by name, and deletes what is left of the report before. */
    public void replaceWith(Map<String, String> texts) {
        List<String> entries = texts.entrySet().stream()
                .map(file -> entry(file.getKey(), file.getValue().getBytes(UTF_8)))
                .toList();
        // Old and new files are both known, should the process be killed in between.
        list(Stream.concat(untouched.stream(), entries.stream()).toList());
        texts.forEach(folder::write);
        try {
            for (String line : untouched) {
                if (!texts.containsKey(name(line))) {
                    Files.deleteIfExists(folder.path().resolve(name(line)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot clear " + folder.path() + " of old pages", e);
        }
        list(entries);
    }

    private void list(Collection<String> entries) {
        folder.write(LIST, entries.stream().sorted().collect(joining("\n", "", "\n")));
    }

    private static String name(String entry) {
        return entry.substring(entry.indexOf(' ') + 1);
    }

    private static String entry(String name, byte[] content) {
        var checksum = new CRC32();
        checksum.update(content);
        return String.format(Locale.ROOT, "%08x %s", checksum.getValue(), name);
    }
}
