package jvmlab.lab.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.layout.view.LayoutPage;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.RunFolder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The figures of {@code jvmlab layout}, on every JDK. */
class LayoutIT {
    @TempDir
    Path folder;

    private static Stream<JsonNode> all(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false);
    }

    private static void assertSizes(Inspection inspection, String name, long jvm, long jol) {
        assertThat(inspection.layout(name))
                .extracting(Layout::size, Layout::jolSize)
                .containsExactly(jvm, jol);
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void measuresTheSpecimensTheMarkWordAndTheLimits(Jdk jdk) {
        Lab.Result result = Lab.run(folder, "layout", "--jdk", jdk.home().toString(), "--out", "run")
                .assertExit(0);
        assertThat(result.out() + result.err()).doesNotContainIgnoringCase("warning");
        List<LayoutRun> stored = Layouts.load(List.of(new RunFolder(folder.resolve("run"))));
        assertThat(Format.TEXT.render(LayoutPage.of(stored))).isEqualTo(result.out());

        LayoutRun run = stored.get(0);
        boolean compact = jdk.feature() >= 24;
        assertThat(run.modes())
                .extracting(mode -> mode.status().label())
                .containsExactly("ok", "ok", "ok", "ok", "ok", compact ? "ok" : "unsupported");
        assertThat(run.inspections().stream()
                        .map(mode -> mode.layout("java.lang.Object[2]").size()))
                .startsWith(24L, jdk.feature() >= 15 ? 32L : 40L, 32L, 40L, 32L);
        Inspection usual = run.inspections().get(0);
        assertSizes(usual, Specimens.CONTENDED, 280, 152);
        assertSizes(usual, Specimens.LAMBDA, 24, 24);
        if (jdk.feature() >= 16) {
            assertSizes(usual, Specimens.RECORD, 24, 24);
        }
        // A list of 32 bytes, and for each element a node of 24 and a box of 16.
        assertThat(usual.footprints()).contains(new Inspection.Footprint("LinkedList", 1_000, 2_001, 40_032));

        assertMarkWords(jdk, run.markWords());
        assertThat(run.oopLimits())
                .filteredOn(limit -> limit.collector().equals("Serial"))
                .extracting(OopLimit::largestMb)
                .containsExactly(32_766L, 65_534L);
        assertThat(run.oopLimits())
                .allSatisfy(limit -> assertThat(limit.encoding() == null)
                        .isEqualTo(limit.collector().equals("ZGC")));
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void theColoursInZgcsReferencesAreNotTakenForAlignment(Jdk jdk) {
        assumeTrue(Collector.Z.availableOn(jdk), "needs ZGC");
        Inspection seen = Inspector.specimens(jdk, Collector.Z.flags()).inspection();
        assertThat(seen.geometry().alignment()).isEqualTo(8);
        assertThat(seen.footprints().get(0).bytes())
                .isEqualTo(seen.layout("long[0]").size() + 4_000);
    }

    private static void assertMarkWords(Jdk jdk, List<MarkWords> settings) {
        assertThat(settings)
                .extracting(MarkWords::setting)
                .containsExactlyElementsOf(
                        jdk.feature() <= 17
                                ? List.of("standard", "biased-locking")
                                : jdk.feature() >= 24 ? List.of("standard", "compact-headers") : List.of("standard"));
        for (MarkWords words : settings) {
            assertThat(words.hashShift()).isEqualTo(jdk.feature() >= 24 ? 11 : 8);
            MarkWord aged = words.in("aged");
            assertThat(aged.hash()).isNotNull().isEqualTo(aged.identityHash());
            assertThat(aged.age()).isEqualTo(3).isEqualTo(aged.collections());
            assertThat(aged.classId() != null).isEqualTo(words.setting().equals("compact-headers"));
            assertThat(words.in("hashed-locked").lock()).isEqualTo(jdk.feature() >= 23 ? "locked" : "stack pointer");
            assertThat(words.in("released").biasedToThisThread())
                    .isEqualTo(words.setting().equals("biased-locking") ? true : null);
        }
    }

    /** A library from Maven Central, and the classes that JOL gets wrong, against the classes loaded whole. */
    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void everySizeAndOffsetIsTheJvmsOwn(Jdk jdk) throws IOException {
        String library = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("commons-math3"))
                .findFirst()
                .orElseThrow();
        Path classes = folder.resolve("classes");
        Jars.compile(
                classes, 8, "Loader", "class Loader extends ClassLoader {} class Worker extends Thread { int n; }");
        List<String> names = new ArrayList<>(
                List.of("java.lang.Thread", "java.lang.reflect.Method", "java.lang.invoke.MutableCallSite"));
        if (jdk.feature() >= 17) {
            Jars.compile(
                    classes,
                    17,
                    "Event",
                    "class Event extends jdk.jfr.Event { int n; } record ARecord(long a, String b) {}");
            names.add("java.lang.Module");
        }
        names.addAll(List.of(
                library,
                classes.toString(),
                "--format",
                "json",
                "--out",
                "run",
                "--jdk",
                jdk.home().toString()));
        names.add(0, "layout");
        JsonNode json =
                Lab.run(folder, names.toArray(String[]::new)).assertExit(0).json();

        assertThat(all(json.get("skipped")).map(one -> one.get("reason").asString()))
                .containsOnly("abstract");
        try (var source = LayoutIT.class.getResourceAsStream("Oracle.java")) {
            Jars.compile(folder.resolve("oracle"), 8, "Oracle", new String(source.readAllBytes(), UTF_8));
        }
        Jars.write(folder.resolve("agent.jar"), Jars.zip(Map.ofEntries(Jars.manifest("Premain-Class: Oracle"))));
        Files.write(
                folder.resolve("names"),
                all(json.get("layouts"))
                        .map(one -> one.get("class").asString())
                        .distinct()
                        .toList());
        Mode.USUAL.stream()
                .parallel()
                .filter(mode -> mode.lackedBy(jdk).isEmpty())
                .forEach(mode -> {
                    List<String> measured = all(json.get("layouts"))
                            .filter(one -> one.get("mode").asString().equals(mode.label()))
                            .map(LayoutIT::asTheOracleWouldPrintIt)
                            .toList();
                    assertThat(measured)
                            .as(mode.label())
                            .hasSizeGreaterThan(1_000)
                            .isEqualTo(oracle(jdk, mode, library));
                });
        assertJolsErrorsAreCorrected(
                jdk,
                Layouts.load(List.of(new RunFolder(folder.resolve("run"))))
                        .get(0)
                        .inspections()
                        .get(0));
    }

    private static String asTheOracleWouldPrintIt(JsonNode layout) {
        String name = layout.get("class").asString();
        long accounted = Stream.of("header", "fields", "gaps")
                .flatMap(part -> all(layout.get(part)))
                .mapToLong(region -> region.get("size").asLong())
                .sum();
        assertThat(accounted).as(name).isEqualTo(layout.get("size").asLong());
        return "size " + name + " " + layout.get("size") + " "
                + all(layout.get("fields"))
                        .filter(field -> !field.get("hidden").asBoolean() && !name.endsWith("Record"))
                        .map(field -> field.get("offset"))
                        .toList();
    }

    private List<String> oracle(Jdk jdk, Mode mode, String library) {
        List<String> arguments = new ArrayList<>(mode.flags());
        arguments.addAll(List.of("-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xverify:none"));
        arguments.addAll(List.of("-javaagent:agent.jar", "-cp", "oracle", "Oracle", "names", library, "classes"));
        Exit exit = ChildJvm.run(jdk, arguments, folder, Duration.ofMinutes(5));
        assertThat(exit.ok()).as(exit.err()).isTrue();
        return exit.out().lines().filter(line -> line.startsWith("size ")).toList();
    }

    private static void assertJolsErrorsAreCorrected(Jdk jdk, Inspection usual) {
        if (jdk.feature() == 17) {
            assertSizes(usual, "java.lang.Thread", 368, 240);
        }
        if (jdk.feature() >= 17) {
            assertSizes(usual, "Loader", 80, 16);
            assertSizes(usual, "java.lang.reflect.Method", 88, 32);
            assertSizes(usual, "java.lang.Module", 56, 16);
            assertSizes(usual, "ARecord", 24, 24);
            assertThat(usual.layout("Loader").fields())
                    .anyMatch(field -> field.name().equals("parent") && field.hidden());
        }
        if (jdk.feature() >= 21) {
            assertSizes(usual, "java.lang.invoke.MutableCallSite", 32, 16);
        }
    }
}
