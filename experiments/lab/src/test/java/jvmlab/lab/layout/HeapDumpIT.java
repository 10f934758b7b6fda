package jvmlab.lab.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** {@code layout} of a whole heap, against the histograms of real JVMs. */
class HeapDumpIT {
    private static final List<String> TENANT = List.of(
            "-Xshare:off", "-XX:CompileCommand=exclude,Tenant::descend", "-Xmx512m", "-cp", "classes", "Tenant");

    /** With these, a full collection leaves no fillers, which an older JDK's histogram would count as int arrays. */
    private static final List<String> WITHOUT_FILLERS = List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0");

    @TempDir
    Path folder;

    @BeforeEach
    void compile() throws IOException {
        try (var source = HeapDumpIT.class.getResourceAsStream("Tenant.java")) {
            Jars.compile(folder.resolve("classes"), 8, "Tenant", new String(source.readAllBytes(), UTF_8));
        }
        Jars.write(folder.resolve("one/Twin.class"), Jars.plain("Twin", "I"));
        Jars.write(folder.resolve("other/Twin.class"), Jars.plain("Twin", "J", "D", "Ljava/lang/String;"));
    }

    private static Jdk own() {
        return Jdks.select(List.of()).getFirst();
    }

    private RunningJvm tenant(Jdk jdk, String... flags) throws IOException {
        return new RunningJvm(folder, jdk, List.of(flags), TENANT);
    }

    private List<RunningJvm.Line> rerun(Jdk jdk, Mode mode) {
        try (var jvm = new RunningJvm(folder, jdk, Flags.merge(WITHOUT_FILLERS, mode.flags()), TENANT)) {
            return jvm.histogram();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private JsonNode layout(String arguments) {
        return Lab.run(folder, Flags.split("layout --format json " + arguments).toArray(String[]::new))
                .assertExit(0)
                .json();
    }

    private static Stream<JsonNode> measured(JsonNode output) {
        return output.get("heaps")
                .valueStream()
                .filter(heap -> heap.get("status").asString().equals("ok"));
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void oneDumpGivesTheSizesOfARerunInEveryMode(Jdk jdk) throws IOException {
        try (RunningJvm jvm = tenant(jdk, "-XX:+UseG1GC")) {
            jvm.jcmd("GC.run");
            jvm.jcmd("GC.heap_dump", folder.resolve("heap.hprof").toString());
        }

        JsonNode output = layout("heap.hprof --jdk " + jdk.home());

        assertThat(output.at("/heapDetails/0/origin").toString())
                .isEqualTo("{\"header\":12,\"reference\":4,\"alignment\":8}");
        assertThat(output.at("/heapDetails/0/notes").toString()).doesNotContain("garbage", "another version");
        assertThat(output.at("/heapDetails/0/nearSteps").toString())
                .contains("{\"name\":\"Tenant$Order\",\"instances\":100000,\"size\":32,\"over\":1,");
        assertThat(measured(output).count()).isEqualTo(jdk.feature() >= 24 ? 6 : 5);
        measured(output).toList().parallelStream()
                .forEach(heap ->
                        assertSame(heap, rerun(jdk, Mode.named(heap.get("mode").asString()))));
    }

    private static void assertSame(JsonNode heap, List<RunningJvm.Line> real) {
        Map<String, JsonNode> classes = heap.get("classes")
                .valueStream()
                .collect(toMap(part -> part.get("class").asString(), part -> part));
        ToLongFunction<String> ours = name -> classes.get(name).get("bytes").asLong();
        ToLongFunction<String> theirs = name -> RunningJvm.bytes(
                real.stream().filter(line -> line.name().matches(name)).toList());

        assertThat(heap.get("bytes").asLong())
                .as("the whole heap")
                .isCloseTo(RunningJvm.bytes(real), withinPercentage(0.5));
        assertThat(ours.applyAsLong("Twin")).isEqualTo(theirs.applyAsLong("Twin"));
        assertThat(ours.applyAsLong("Tenant$Order[]")).isEqualTo(theirs.applyAsLong("\\[LTenant.Order;"));
        assertThat(ours.applyAsLong("Tenant$$Lambda")).isEqualTo(theirs.applyAsLong("Tenant..Lambda.*"));
        assertThat(ours.applyAsLong("int[]")).isCloseTo(theirs.applyAsLong("\\[I"), withinPercentage(0.5));
        assertThat(ours.applyAsLong("java.lang.Class"))
                .isCloseTo(theirs.applyAsLong("java.lang.Class"), withinPercentage(3));
        assertThat(real.stream()
                        .filter(line -> classes.containsKey(line.name())
                                && !line.name().matches("Twin|java.lang.Class|.*StackChunk")))
                .hasSizeGreaterThan(500)
                .filteredOn(line -> ours.applyAsLong(line.name())
                                / classes.get(line.name()).get("instances").asLong()
                        != line.bytes() / line.instances())
                .as("classes with another size in " + heap.get("mode"))
                .isEmpty();
    }

    /** The size of a stack depends on what was compiled, so only that of the dumped JVM itself is exact. */
    @ParameterizedTest
    @ValueSource(strings = {"no-compressed-oops", "compact-headers", "align-16"})
    void aProcessIsDumpedAndItsModeAndItsStacksAreRight(String mode) throws IOException {
        try (RunningJvm jvm = tenant(own(), Mode.named(mode).flags().toArray(String[]::new))) {
            long stacks = RunningJvm.bytes(jvm.histogram().stream()
                    .filter(line -> line.name().endsWith(".StackChunk"))
                    .toList());

            Lab.Result result = Lab.run(folder, "layout", "--pid", jvm.pid(), "--out", "run")
                    .assertExit(0);

            assertThat(result.err()).contains("pauses it");
            assertThat(result.out().replaceAll("\\s+", " "))
                    .contains(
                            "which is the mode " + mode + ".",
                            mode.equals("compact-headers") ? "are already on" : "would save",
                            "to hold what 32 GB hold");
            assertThat(Lab.run(folder, "report", "run", "--format", "csv").out())
                    .contains("," + mode + ",jdk.internal.vm.StackChunk,500," + stacks + ",");
        }
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .noneMatch(file -> file.toString().endsWith(".hprof"))
                    .allSatisfy(file -> assertThat(new String(Files.readAllBytes(file), UTF_8))
                            .doesNotContain("MosTsecret"));
        }
        assertThat(folder.resolve("run/index.html")).content().contains("Whole heaps", "Compact headers");
    }

    @Test
    void aHistogramGivesRangesThatHoldTheRerunsHoweverItWasSaved() throws IOException {
        try (RunningJvm jvm = tenant(own(), "-XX:+UseSerialGC", "-XX:-UseCompressedOops")) {
            jvm.jcmd("GC.run");
            Files.writeString(
                    folder.resolve("histogram.txt"),
                    "Taken on Monday\r\n\r\n" + jvm.jcmd("GC.class_histogram").replace("\n", "\r\n"));
        }

        JsonNode output = layout("histogram.txt --classpath classes");

        assertThat(output.at("/heapDetails/0/origin/reference").asInt()).isEqualTo(8);
        assertThat(measured(output).filter(heap -> heap.get("bytes").isNull()))
                .hasSize(6)
                .allSatisfy(heap -> assertThat(RunningJvm.bytes(
                                rerun(own(), Mode.named(heap.get("mode").asString()))))
                        .isBetween(heap.get("low").asLong(), heap.get("high").asLong()));
    }

    @Test
    void garbageAndAnotherJdkAreNamedAndGzipChangesNothing() throws IOException {
        Jdk oldest = Lab.jdks().getFirst();
        try (var jvm = new RunningJvm(
                folder,
                oldest,
                List.of("-XX:+UseSerialGC", "-Xmn400m", "-Xms500m"),
                Flags.merge(TENANT, List.of("littering")))) {
            jvm.jcmd("GC.heap_dump", "-all", folder.resolve("heap.hprof").toString());
        }
        try (var zipped = new GZIPOutputStream(Files.newOutputStream(folder.resolve("heap.hprof.gz")))) {
            Files.copy(folder.resolve("heap.hprof"), zipped);
        }

        JsonNode plain = layout("heap.hprof --mode default");

        assertThat(plain.at("/heapDetails/0/notes").toString()).contains("holds garbage");
        assertThat(plain.at("/heapDetails/0/notes").toString().contains("another version"))
                .isEqualTo(oldest.feature() != own().feature());
        assertThat(layout("heap.hprof.gz --mode default").at("/heaps/0/classes"))
                .isEqualTo(plain.at("/heaps/0/classes"));
    }

    @Test
    void whatIsNoWholeHeapIsRefused() throws IOException {
        try (RunningJvm jvm = tenant(own())) {
            jvm.jcmd("GC.heap_dump", folder.resolve("whole").toString());
            jvm.jcmd("GC.heap_dump", "-gz=1", folder.resolve("zipped").toString());
            Files.writeString(
                    folder.resolve("head.txt"),
                    jvm.jcmd("GC.class_histogram").lines().limit(20).collect(joining("\n")));
        }
        for (String name : List.of("whole", "zipped")) {
            byte[] dump = Files.readAllBytes(folder.resolve(name));
            for (int length : new int[] {dump.length / 2, dump.length - 9}) {
                Files.write(folder.resolve("cut.hprof"), Arrays.copyOf(dump, length));
                assertThat(refusal("cut.hprof")).contains("cut.hprof is cut off");
            }
        }
        assertThat(refusal("head.txt")).contains("head.txt is cut off");
        assertThat(refusal(Files.writeString(folder.resolve("android.hprof"), "JAVA PROFILE 1.0.3\0....")
                        .toString()))
                .contains("Android");
        assertThat(refusal(Files.writeString(folder.resolve("notes.hprof"), "notes")
                        .toString()))
                .contains("neither an HPROF heap dump nor");
        assertThat(refusal("absent.hprof")).contains("does not exist");

        Process sleeper = new ProcessBuilder("sleep", "600").start();
        try {
            assertThat(refusal("--pid=" + sleeper.pid())).contains("is not a JVM");
            assertThat(sleeper.isAlive()).isTrue();
        } finally {
            sleeper.destroy();
        }
        assertThat(folder.resolve("jvmlab-runs")).doesNotExist();
    }

    private String refusal(String argument) {
        return Lab.run(folder, "layout", argument).assertExit(2).err();
    }

    /** As on JDK 27, where they are the default. */
    @Test
    void withCompactHeadersOnEachModeStillIsWhatItNames() {
        JsonNode output = layout("'[B' '[Ljava.lang.String;' Object --out run --flags=-XX:+UseCompactObjectHeaders");

        assertThat(output.get("layouts")
                        .valueStream()
                        .filter(one -> one.get("class").asString().equals("java.lang.Object"))
                        .map(one -> one.get("mode").asString() + " " + one.get("size")))
                .contains(
                        "default 8",
                        "compact-headers 8",
                        "no-compact-headers 16",
                        "no-compressed-class-pointers 16",
                        "uncompressed 16");
        assertThat(output.get("layouts").findValuesAsString("class")).contains("byte[0]", "java.lang.String[0]");
        assertThat(Lab.run(folder, "report", "run").out().replaceAll("\\s+", " "))
                .contains("the default already has the layout of compact-headers");
    }
}
