package jvmlab.benchmarks.loading;

import static jvmlab.benchmarks.Checks.require;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What does it cost to fetch a class file from a directory or a jar? The loader is the same in each case, and the
 * files are in the operating system's cache. {@link #memory} is the baseline.
 */
public class Sources extends ColdBenchmark {
    private static final String FILE = ClassSource.fileName(Specimen.NAME);

    private final ClassSource inMemory = Specimen.SMALL.source();
    private ClassSource inDirectory;
    private Path folder;
    private Path jarFile;
    private ZipFile openJar;

    @Setup
    public void write() throws Exception {
        byte[] classFile = Specimen.SMALL.classFile(Specimen.NAME);
        folder = Files.createTempDirectory("jvmlab-sources");
        Files.createDirectories(folder.resolve(FILE).getParent());
        Files.write(folder.resolve(FILE), classFile);
        inDirectory = ClassSource.directory(folder);

        jarFile = folder.resolve("specimen.jar");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(jarFile))) {
            jar.putNextEntry(new ZipEntry(FILE));
            jar.write(classFile);
        }
        openJar = new ZipFile(jarFile.toFile());

        for (ClassSource source : Arrays.asList(inMemory, inDirectory, entriesOf(openJar))) {
            require(Arrays.equals(source.read(Specimen.NAME), classFile), "The sources hold different classes.");
            requireCold(() -> load(source));
        }
    }

    @TearDown
    public void delete() throws IOException {
        openJar.close();
        for (Path path : Arrays.asList(
                jarFile, folder.resolve(FILE), folder.resolve(FILE).getParent(), folder)) {
            Files.delete(path);
        }
    }

    private static Class<?> load(ClassSource source) throws ClassNotFoundException {
        return new SourceLoader(null, source).loadClass(Specimen.NAME);
    }

    private static ClassSource entriesOf(ZipFile jar) {
        return name -> {
            ZipEntry entry = jar.getEntry(ClassSource.fileName(name));
            if (entry == null) {
                return null;
            }
            byte[] bytes = new byte[(int) entry.getSize()];
            try (DataInputStream in = new DataInputStream(jar.getInputStream(entry))) {
                in.readFully(bytes);
                return bytes;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    @Benchmark
    public void memory(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> load(inMemory));
    }

    @Benchmark
    public void directory(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> load(inDirectory));
    }

    /** A deflated entry of a jar that stays open, as those on a class path do. */
    @Benchmark
    public void jar(Blackhole blackhole) throws Exception {
        batch(blackhole, () -> load(entriesOf(openJar)));
    }
}
