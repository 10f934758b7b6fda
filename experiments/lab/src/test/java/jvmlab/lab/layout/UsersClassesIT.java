package jvmlab.lab.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jvmlab.lab.Lab;
import jvmlab.lab.layout.view.LayoutPage;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.RunFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code jvmlab layout} does with the classes that users bring. The JDK is the oldest under test. */
class UsersClassesIT {
    @TempDir
    Path folder;

    private Lab.Result layout(String... arguments) {
        List<String> all = new ArrayList<>(
                List.of("layout", "--jdk", Lab.jdks().get(0).home().toString()));
        all.addAll(List.of(arguments));
        return Lab.run(folder, all.toArray(String[]::new));
    }

    private static Map<String, String> byClass(Lab.Result result, String array, String field) {
        Map<String, String> values = new TreeMap<>();
        result.json()
                .get(array)
                .forEach(one ->
                        values.put(one.get("class").asString(), one.get(field).asString()));
        return values;
    }

    @Test
    void runsNoneOfTheirCode() throws IOException {
        Path trace = folder.resolve("ran");
        Jars.compile(folder.resolve("my classes"), 8, "Loud", """
                class Trace { static int leave() { new java.io.File("%s").mkdir(); System.exit(7); return 0; } }
                interface Mixin { int X = Trace.leave(); default void m() {} }
                class Base { static { Trace.leave(); } protected void finalize() { Trace.leave(); } }
                class Loud extends Base implements Mixin { long id; Loud() { Trace.leave(); } enum Kind { A; int n = Trace.leave(); } }
                """.formatted(
                        trace.toString().replace('\\', '/')));
        Lab.Result result =
                layout("Loud", "Loud.Kind", "Loud[3]", "-cp", "my classes", "--mode=default", "--format=json");
        assertThat(byClass(result.assertExit(0), "layouts", "size"))
                .containsOnly(entry("Loud", "24"), entry("Loud$Kind", "24"), entry("Loud[3]", "32"));
        assertThat(trace).doesNotExist();
    }

    @Test
    void saysWhyAClassHasNoSizeAndGoesOn() throws IOException {
        byte[] future = Jars.plain("a/Future");
        future[7] = 99;
        Jars.write(
                folder.resolve("signed.jar"),
                Jars.zip(Map.ofEntries(
                        Jars.manifest("\nName: a/Holder.class\nSHA-256-Digest: AAAA"),
                        entry("META-INF/KEY.SF", "Signature-Version: 1.0\n".getBytes(UTF_8)),
                        entry("META-INF/KEY.RSA", new byte[8]),
                        entry("a/Future.class", future),
                        entry("a/Heir.class", Jars.classFile("a/Heir", "a/Future")),
                        entry("a/Orphan.class", Jars.classFile("a/Orphan", "gone/Base")),
                        entry("a/Holder.class", Jars.plain("a/Holder", "Lgone/One;", "Lgone/Two;")))));
        // The user's copy of a class that the probe uses too.
        Jars.write(folder.resolve("lib/org/openjdk/jol/vm/VM.class"), Jars.plain("org/openjdk/jol/vm/VM", "J"));
        Lab.Result result = layout(
                        "a",
                        "a.Holdr",
                        "java.util.List",
                        "org.openjdk.jol.vm.VM",
                        "long[2000000001]",
                        "--classpath",
                        "signed.jar" + File.pathSeparator + "lib",
                        "--mode=default",
                        "--format=json")
                .assertExit(3);

        assertThat(byClass(result, "layouts", "size"))
                .containsOnly(
                        entry("a.Holder", "24"),
                        entry("org.openjdk.jol.vm.VM", "24"),
                        entry("long[2000000001]", "16000000024"));
        assertThat(result.json().at("/layouts/0/fields/1/type").asString()).isEqualTo("gone.Two");
        Map<String, String> why = byClass(result, "skipped", "detail");
        assertThat(why).hasSize(5);
        assertThat(why.get("a.Future")).contains("needs JDK 55");
        assertThat(why.get("a.Heir")).contains("supertype a.Future");
        assertThat(why.get("a.Orphan")).contains("gone.Base");
        assertThat(why.get("a.Holdr")).contains("did you mean a.Holder?");
        assertThat(why.get("java.util.List")).contains("an interface");
    }

    @Test
    void mapsTheBytesOfOneClassInEachMode() {
        String text =
                layout("Long", "--mode=default,uncompressed").assertExit(0).out();
        assertThat(text)
                .contains("java.lang.Long takes 24 bytes by default", "24 bytes: uncompressed on JDK")
                .containsPattern("12 +4 +\\(padding\\)\n +16 +8 +long value")
                .containsPattern("8 +8 +\\(class pointer\\)\n +16 +8 +long value");
    }

    @Test
    void ranksTheClassesOfALargeJarAndListsThemAllInCsv() throws IOException {
        for (int i = 0; i < 60; i++) {
            Jars.write(folder.resolve("classes/C" + i + ".class"), Jars.plain("C" + i, "I"));
        }
        Jars.write(folder.resolve("classes/Wide.class"), Jars.plain("Wide", "LC0;", "LC1;", "LC2;", "LC3;", "LC4;"));
        assertThat(layout("-cp", "classes", "--mode=default,uncompressed", "--format=md", "--out=run")
                        .assertExit(0)
                        .out())
                .containsPattern("(?s)grow most[^C]*Class[^C]*?Wide[ |\\d]+56 \\\\?\\(\\+24");
        String csv = Format.CSV.render(LayoutPage.of(Layouts.load(List.of(new RunFolder(folder.resolve("run"))))));
        assertThat(csv.lines())
                .hasSize(1 + 2 * 61)
                .anyMatch(row -> row.matches("Wide,\\d+,uncompressed,ok,56,24,16,40,0,"));
        try (var records = Files.list(folder.resolve("run/records/layout"))) {
            assertThat(records)
                    .singleElement()
                    .satisfies(file -> assertThat(file).content().doesNotContain(folder.toString()));
        }
    }

    @Test
    void refusesBadInputBeforeItMakesAFolder() {
        assertThat(layout("--mode", "compact").assertExit(2).err()).contains("compact-headers");
        assertThat(layout("a.B", "-cp", "gone.jar").assertExit(2).err()).contains("gone.jar does not exist");
        assertThat(folder.resolve("jvmlab-runs")).doesNotExist();
    }
}
