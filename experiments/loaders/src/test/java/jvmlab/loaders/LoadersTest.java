package jvmlab.loaders;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadersTest {
    private static final ClassLoader APP = LoadersTest.class.getClassLoader();
    private static final String NAME = Specimen.class.getName();
    private static final ClassSource SPECIMEN = ClassSource.resources(APP).only(NAME);

    public static final class Specimen {
        @Override
        public String toString() {
            return "version-1";
        }
    }

    @Test
    void aParentsCopyWins() throws Exception {
        assertThat(new SourceLoader(APP, SPECIMEN).loadClass(NAME)).isSameAs(Specimen.class);
    }

    @Test
    void whatTheParentLacksIsDefinedOnce() throws Exception {
        SourceLoader loader = SourceLoader.inMemory(null, Map.of(NAME, SPECIMEN.read(NAME)));
        assertThat(loader.hasLoaded(NAME)).isFalse();
        Class<?> type = loader.loadClass(NAME);
        assertThat(type.getClassLoader()).isSameAs(loader);
        assertThat(loader.loadClass(NAME)).isSameAs(type);
        assertThat(loader.hasLoaded(NAME)).isTrue();
        assertThatThrownBy(() -> loader.loadClass("Absent")).isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void aChildFirstLoaderPrefersItsOwnCopyButNotOfJavaClasses() throws Exception {
        ClassSource everything = ClassSource.resources(APP);
        ClassLoader loader = new ChildFirstLoader(APP, everything);
        assertThat(loader.loadClass(NAME).getClassLoader()).isSameAs(loader);
        assertThat(loader.loadClass("java.lang.String")).isSameAs(String.class);
        assertThat(new ChildFirstLoader(APP, ClassSource.NONE).loadClass(NAME)).isSameAs(Specimen.class);
        assertThatThrownBy(() -> new ChildFirstLoader(null, ClassSource.NONE).loadClass(NAME))
                .isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void aSharedLogShowsARequestClimbAndComeDown() throws Exception {
        LoadLog log = new LoadLog();
        RecordingLoader parent = new RecordingLoader(null, ClassSource.NONE, "parent", log);
        RecordingLoader child = new RecordingLoader(parent, SPECIMEN, "child", log);
        child.loadClass(NAME);
        assertThat(log.trail(NAME))
                .containsExactly("child ASKED", "parent ASKED", "parent SEARCHED", "child SEARCHED", "child DEFINED");
        child.loadClass(NAME);
        assertThat(child.timesAsked(NAME)).isEqualTo(2);
        assertThat(parent.timesAsked(NAME)).isEqualTo(1);
        assertThat(child.defined()).containsExactly(NAME);
        assertThat(parent.defined()).isEmpty();
    }

    @Test
    void onlyASubclassThatRegistersIsParallelCapable() {
        SourceLoader plain = new SourceLoader(null, SPECIMEN) {};
        assertThat(plain.lockFor(NAME)).isSameAs(plain);
        assertThat(new SourceLoader[] {
                    new SourceLoader(null, SPECIMEN),
                    new ChildFirstLoader(null, SPECIMEN),
                    new RecordingLoader(null, SPECIMEN)
                })
                .allSatisfy(loader -> assertThat(loader.lockFor(NAME)).isNotSameAs(loader));
    }

    @Test
    void sourcesCombine() {
        ClassSource both = ClassSource.memory("A", new byte[] {1}).or(name -> new byte[] {2});
        assertThat(both.read("A")).containsExactly(1);
        assertThat(both.read("B")).containsExactly(2);
        assertThat(both.only("A").read("B")).isNull();
    }

    @Test
    void aChangedFileTakesANewLoaderAndAnUnchangedOneDoesNot(@TempDir Path root) throws Exception {
        write(root, "version-1");
        HotReloader reloader = new HotReloader(APP, ClassSource.directory(root));
        ClassLoader fixed = SourceLoader.inDirectory(null, root);
        fixed.loadClass(NAME);
        Class<?> first = reloader.load(NAME);
        assertThat(reloader.load(NAME)).isSameAs(first);

        write(root, "version-2");
        assertThat(reloader.load(NAME).getConstructor().newInstance()).hasToString("version-2");
        assertThat(first.getConstructor().newInstance()).hasToString("version-1");
        assertThat(fixed.loadClass(NAME).getConstructor().newInstance()).hasToString("version-1");
    }

    private static void write(Path root, String version) throws IOException {
        Path file = root.resolve(ClassSource.fileName(NAME));
        Files.createDirectories(file.getParent());
        Files.writeString(file, new String(SPECIMEN.read(NAME), ISO_8859_1).replace("version-1", version), ISO_8859_1);
    }
}
