package jvmlab.lab.layout;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import jvmlab.lab.InputException;
import jvmlab.lab.jvm.Scratch;
import org.jspecify.annotations.Nullable;

/** A user's jars and folders, as a JDK of one version would search them. Class names are binary names. */
final class ClassPath implements AutoCloseable {
    private static final String CLASS = ".class";
    private static final List<String> NESTED_CLASSES = List.of("BOOT-INF/classes/", "WEB-INF/classes/");
    private static final String NESTED_JAR = "(BOOT-INF/lib|WEB-INF/lib(-provided)?)/[^/]+\\.jar";

    private final Runtime.Version version;
    private final Scratch unpacked = Scratch.create();
    private final List<JarFile> jars = new ArrayList<>();
    private final List<Root> roots = new ArrayList<>();
    private final Map<Path, List<Root>> ownRoots = new HashMap<>();

    /** Each search asks every root, and a class is looked for several times. Valid until a root is added. */
    private final Map<String, Optional<Root>> found = new HashMap<>();

    /** A place where the folders of packages start. */
    private interface Root {
        List<String> files() throws IOException;

        boolean has(String file);

        InputStream open(String file) throws IOException;
    }

    private record Folder(Path path) implements Root {
        @Override
        public List<String> files() throws IOException {
            try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                return tree.map(file -> path.relativize(file).toString().replace(File.separatorChar, '/'))
                        .toList();
            }
        }

        @Override
        public boolean has(String file) {
            return new File(path.toFile(), file).isFile();
        }

        @Override
        public InputStream open(String file) throws IOException {
            return Files.newInputStream(path.resolve(file));
        }
    }

    private record InJar(JarFile jar, String prefix) implements Root {
        @Override
        public List<String> files() {
            return jar.versionedStream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(prefix))
                    .map(name -> name.substring(prefix.length()))
                    .toList();
        }

        @Override
        public boolean has(String file) {
            return jar.getJarEntry(prefix + file) != null;
        }

        @Override
        public InputStream open(String file) throws IOException {
            return jar.getInputStream(jar.getJarEntry(prefix + file));
        }
    }

    ClassPath(int feature) {
        version = Runtime.Version.parse(String.valueOf(feature));
    }

    /** The entries of a class path as {@code java} takes it, where {@code DIR/*} stands for the jars in DIR. */
    static List<Path> entries(String classPath) {
        List<Path> entries = new ArrayList<>();
        for (String entry : classPath.strip().split(File.pathSeparator, -1)) {
            try {
                if (entry.matches("(.*[/\\\\])?\\*(\\.jar)?")) {
                    entries.addAll(jarsIn(Path.of(entry.substring(0, entry.lastIndexOf('*')))));
                } else if (!entry.isEmpty()) {
                    entries.add(Path.of(entry));
                }
            } catch (IOException | InvalidPathException e) {
                throw new InputException("Cannot read the class path entry " + entry + ": " + e, e);
            }
        }
        return entries;
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** Appends a jar or a folder, with the jars that it nests and those that its manifest names. */
    void add(Path entry) {
        if (!Files.exists(entry)) {
            throw new InputException(entry + " does not exist. Give a jar, a folder of classes or 'FOLDER/*'.");
        }
        found.clear();
        List<Root> own = new ArrayList<>();
        if (ownRoots.putIfAbsent(key(entry), own) != null) {
            return;
        }
        if (Files.isDirectory(entry)) {
            own.add(new Folder(entry));
            NESTED_CLASSES.stream()
                    .map(entry::resolve)
                    .filter(Files::isDirectory)
                    .forEach(nested -> own.add(new Folder(nested)));
            roots.addAll(own);
            return;
        }
        try {
            // Signatures cover the code, which is never run.
            var jar = new JarFile(entry.toFile(), false, ZipFile.OPEN_READ, version);
            jars.add(jar);
            NESTED_CLASSES.stream()
                    .filter(prefix ->
                            jar.stream().anyMatch(file -> file.getName().startsWith(prefix)))
                    .forEach(prefix -> own.add(new InJar(jar, prefix)));
            own.add(new InJar(jar, ""));
            roots.addAll(own);
            addNested(jar);
            addLinked(entry, jar.getManifest());
        } catch (IOException e) {
            throw new InputException(entry + " is not a readable jar (" + e.getMessage() + ").", e);
        }
    }

    private void addNested(JarFile jar) throws IOException {
        for (JarEntry nested : jar.stream()
                .filter(file ->
                        file.getName().endsWith(".jar") && file.getName().matches(NESTED_JAR))
                .toList()) {
            Path copy =
                    unpacked.path().resolve(jars.size() + "-" + nested.getName().replaceAll("[^\\w.-]", "_"));
            try (InputStream bytes = jar.getInputStream(nested)) {
                Files.copy(bytes, copy);
            }
            add(copy);
        }
    }

    private void addLinked(Path jar, @Nullable Manifest manifest) {
        String links = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        for (String link :
                links == null || links.isBlank() ? new String[0] : links.strip().split("\\s+")) {
            try {
                URI target = jar.toUri().resolve(link);
                if ("file".equals(target.getScheme())) {
                    add(Path.of(target));
                }
            } catch (IllegalArgumentException | InputException ignored) {
                // The JVM too passes over a link that is malformed or leads nowhere.
            }
        }
    }

    private static Path key(Path entry) {
        return entry.toAbsolutePath().normalize();
    }

    /** The classes of an entry that was added, without those of its libraries. */
    List<String> classesOf(Path entry) {
        return classes(ownRoots.getOrDefault(key(entry), List.of()));
    }

    List<String> allClasses() {
        return classes(roots);
    }

    private static List<String> classes(List<Root> roots) {
        List<String> files = new ArrayList<>();
        for (Root root : roots) {
            try {
                files.addAll(root.files());
            } catch (IOException | UncheckedIOException e) {
                throw new InputException("Cannot list the classes of the class path: " + e.getMessage(), e);
            }
        }
        return files.stream()
                .filter(file -> file.endsWith(CLASS)
                        && !file.matches("(META|BOOT|WEB)-INF/.*|(.*/)?((module|package)-info|\\._.*)\\.class"))
                .map(file -> file.substring(0, file.length() - CLASS.length()).replace('/', '.'))
                .distinct()
                .sorted()
                .toList();
    }

    boolean has(String className) {
        return find(fileOf(className)).isPresent();
    }

    byte[] read(String className) throws IOException {
        String file = fileOf(className);
        try (InputStream bytes = find(file).orElseThrow().open(file)) {
            return bytes.readAllBytes();
        }
    }

    private Optional<Root> find(String file) {
        return found.computeIfAbsent(
                file, key -> roots.stream().filter(root -> root.has(file)).findFirst());
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + CLASS;
    }

    @Override
    public void close() throws IOException {
        try (unpacked) {
            for (JarFile jar : jars) {
                jar.close();
            }
        }
    }
}
