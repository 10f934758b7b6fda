package jvmlab.lab.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Makes the classes and jars that users bring. */
final class Jars {
    private Jars() {}

    /** A Java 8 class whose fields are all called {@code f}, as an obfuscator would leave it. */
    static byte[] classFile(String name, String superclass, String... fieldTypes) {
        var writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, superclass, null);
        for (String type : fieldTypes) {
            writer.visitField(0, "f", type, null, null);
        }
        return writer.toByteArray();
    }

    static byte[] plain(String name, String... fieldTypes) {
        return classFile(name, "java/lang/Object", fieldTypes);
    }

    static Map.Entry<String, byte[]> manifest(String attribute) {
        return Map.entry("META-INF/MANIFEST.MF", ("Manifest-Version: 1.0\n" + attribute + "\n").getBytes(UTF_8));
    }

    static byte[] zip(Map<String, byte[]> files) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    static Path write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    static void compile(Path classes, int release, String name, String source) throws IOException {
        Path file = write(classes.resolveSibling("sources").resolve(name + ".java"), source.getBytes(UTF_8));
        List<String> arguments =
                new ArrayList<>(List.of("--release", String.valueOf(release), "-proc:none", "-nowarn"));
        arguments.addAll(List.of("-cp", classes.toString(), "-d", classes.toString(), file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }
}
