package jvmlab.loaders;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where class files come from. Names are binary names, as in {@code a.b.Outer$Inner}. */
@FunctionalInterface
public interface ClassSource {
    ClassSource NONE = name -> null;

    /** The class file, or null where this source has none of that name. */
    byte @Nullable [] read(String name);

    /** This source, with every class but the named ones hidden. */
    default ClassSource only(String... names) {
        Set<String> shown = new HashSet<>(Arrays.asList(names));
        return name -> shown.contains(name) ? read(name) : null;
    }

    /** This source, and then {@code other} for what this one lacks. */
    default ClassSource or(ClassSource other) {
        return name -> {
            byte[] bytes = read(name);
            return bytes != null ? bytes : other.read(name);
        };
    }

    static ClassSource memory(Map<String, byte[]> classFiles) {
        return new HashMap<>(classFiles)::get;
    }

    static ClassSource memory(String name, byte[] classFile) {
        return asked -> asked.equals(name) ? classFile : null;
    }

    /** A tree of class files, read afresh at every request. */
    static ClassSource directory(Path root) {
        return name -> {
            Path file = root.resolve(fileName(name));
            try {
                // A name that starts with a dot would resolve to an absolute path.
                return file.startsWith(root) && Files.isRegularFile(file) ? Files.readAllBytes(file) : null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** The class files that {@code loader} can see. Reading one does not load it. */
    static ClassSource resources(ClassLoader loader) {
        return name -> {
            try (InputStream in = loader.getResourceAsStream(fileName(name))) {
                if (in == null) {
                    return null;
                }
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                byte[] buffer = new byte[8192];
                for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                    bytes.write(buffer, 0, count);
                }
                return bytes.toByteArray();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** The path of a class's file in a directory or a jar. */
    static String fileName(String name) {
        return name.replace('.', '/') + ".class";
    }
}
