package jvmlab.lab.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import jvmlab.claim.Readings;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Bundled;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import tools.jackson.databind.JsonNode;

/** A verdict proves something only if its probe could have seen the other outcome, and its control could have failed. */
class FalsifiableIT {
    private static final Jdk OLDEST = Lab.jdks().get(0);
    private static final Jdk NEWEST = Lab.jdks().get(Lab.jdks().size() - 1);

    @TempDir
    private static Path folder;

    private static Map<String, JsonNode> byDefault;

    @BeforeAll
    static void runWithNoFlags() {
        byDefault = claims(
                NEWEST,
                "",
                "bootstrap-is-null",
                "bootclasspath-append",
                "class-pointer-follows-oops",
                "constant-passive",
                "delegated-class-cached-in-parent",
                "full-gc-10x",
                "gc-roots",
                "header-mark-and-class",
                "mark-word-bias",
                "no-ea-means-allocation",
                "non-escaping-on-stack",
                "null-parent-bootstrap",
                "reference-strengths",
                "referrer-loader-initiates",
                "tenuring-max-15",
                "three-loader-chain",
                "xoss-no-effect");
    }

    @Test
    void aJvmThatBehavesOtherwiseGetsTheOtherVerdict() throws IOException {
        assumeTrue(NEWEST.feature() >= 17, "the agent is compiled for Java 17");
        Map<String, JsonNode> claims = claims(
                NEWEST,
                "'-javaagent:" + contraryJar() + "'",
                "static-call-linked-at-load",
                "jndi-uses-context-loader",
                "metaspace-outside-heap");
        assertThat(verdicts(claims))
                .isEqualTo(Map.of(
                        "static-call-linked-at-load", "holds",
                        "jndi-uses-context-loader", "refuted",
                        "metaspace-outside-heap", "refuted"));
    }

    @Test
    void aCustomSystemLoaderDoesNotHideThatBuiltInLoadersDelegateDownward() throws IOException {
        assumeTrue(NEWEST.feature() >= 17, "the loader is compiled for Java 17");
        String flags = "'-Xbootclasspath/a:" + contraryJar() + "' -Djava.system.class.loader="
                + ContraryJvm.SystemLoader.class.getName();
        assertThat(verdicts(claims(NEWEST, flags, "delegation-only-upward")))
                .containsEntry("delegation-only-upward", "refuted");
    }

    @Test
    void ourStringIsInPlaceBeforeTheJvmStarts() {
        // The working folder, which is on the class path, is now also searched ahead of the JDK.
        String flag = NEWEST.feature() == 8 ? "-Xbootclasspath/p:." : "--patch-module=java.base=.";
        assertThat(verdicts(claims(NEWEST, flag, "own-string-ignored"))).containsEntry("own-string-ignored", "refuted");
    }

    @Test
    void aConcurrentCycleAndAStackAreObservedWhereNoFlagGivesTheAnswer() {
        Map<String, JsonNode> claims = claims(
                NEWEST,
                "-XX:+UseG1GC -XX:+ExplicitGCInvokesConcurrent -XX:ThreadStackSize=0",
                "gc-stops-the-world",
                "xss-default-1m");
        assertThat(verdicts(claims)).containsEntry("gc-stops-the-world", "refuted");
        assertThat(claims.get("xss-default-1m").get("evidence").asString()).containsPattern("which makes \\d+ KB");
    }

    @Test
    void theOldestJdkShowsBothOutcomesToo() {
        // JDK 8 writes these lines to the GC log while threads run, just before and just after each pause.
        String safepoints = "-XX:+PrintGCApplicationStoppedTime -XX:+PrintGCApplicationConcurrentTime";
        Map<String, JsonNode> claims =
                claims(OLDEST, OLDEST.feature() == 8 ? safepoints : "", "gc-stops-the-world", "bootclasspath-prepend");
        assertThat(claims.get("gc-stops-the-world").get("evidence").asString()).contains("never ran");
        assertThat(claims.get("bootclasspath-prepend").at("/control/evidence").asString())
                .contains("took its own", "took the probe's");
    }

    @Test
    void aCoreClassWithALoaderRefutesThatCoreClassesHaveNone() {
        JsonNode claim = byDefault.get("bootstrap-is-null");
        boolean counterexample = claim.get("evidence").asString().contains("PlatformClassLoader");
        assertThat(counterexample).isEqualTo(NEWEST.feature() > 8);
        assertThat(claim.get("verdict").asString()).isEqualTo(counterexample ? "refuted" : "holds");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            bootclasspath-append       | /control/evidence | Observable replaced the JDK's
            full-gc-10x                | /evidence         | kept \\d+ KB and the young one \\d+ KB
            full-gc-10x                | /control/evidence | kept \\d{5} KB and the young one \\d{4} KB
            header-mark-and-class      | /control/evidence | same class .* differed at the offsets \\[[04]
            mark-word-bias             | /control/evidence | forged bias was 0x\\w+5, which holds the address
            no-ea-means-allocation     | /control/evidence | the probe's object cost 0 bytes
            non-escaping-on-stack      | /control/evidence | the probe's object cost 0 bytes
            null-parent-bootstrap      | /control/evidence | platform loader true, the application false
            referrer-loader-initiates  | /evidence         | dependency were \\[parent ASKED
            three-loader-chain         | /control/evidence | ; one is an instance of its parent's class
            xoss-no-effect             | /control/evidence | with -Xss448k
            """)
    void theInstrumentIsSeenToWork(String id, String field, String pattern) {
        assertThat(byDefault.get(id).at(field).asString()).containsPattern(pattern);
    }

    /** Without these limits, each statement has a counterexample in its own control or explanation. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            class-pointer-follows-oops       | ^Without compressed references
            constant-passive                 | compile-time constant
            delegated-class-cached-in-parent | that loadClass gets
            gc-roots                         | still to be used
            reference-strengths              | recently used soft
            tenuring-max-15                  | exceed 15\\.$
            """)
    void aStatementSaysNoMoreThanIsTested(String id, String pattern) {
        assertThat(byDefault.get(id).get("statement").asString()).containsPattern(pattern);
    }

    /** A control never gets the user's flags, so it is run directly, with one method of its instrument broken. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            delegation.ParentFirst                  | loaders | loaders.ChildFirstLoader   | loadClass  | inherited
            delegation.DelegatedClassCachedInParent | probes  | probes.claims.delegation.Repeats | reaching | 10
            delegation.TomcatIsolates               | probes  | probes.claims.ClassFiles   | markOf     | unmarked
            initialisation.InheritedStaticPassive   | probes  | probes.claims.Initialisers | ran        | 0
            linking.PrepareDefaults                 | probes  | probes.claims.linking.PrepareDefaults | peek | 0
            unloading.TomcatReloadUnloads           | probes  | probes.claims.Vm           | collects   | 1
            """)
    void aControlFailsWhenItsInstrumentIsBroken(
            String probe, String artifact, String type, String method, String result, @TempDir Path work)
            throws IOException {
        String file = "jvmlab/" + type.replace('.', '/') + ".class";
        Files.createDirectories(work.resolve(file).getParent());
        try (var jar = new JarFile(Bundled.jar(artifact).toFile())) {
            byte[] classFile = jar.getInputStream(jar.getEntry(file)).readAllBytes();
            Files.write(work.resolve(file), broken(classFile, method, result));
        }
        List<Path> classPath = new ArrayList<>(List.of(work));
        classPath.addAll(
                Bundled.jars("probes", "claim-api", "loaders", "asm", "tomcat-embed-core", "tomcat-annotations-api"));
        String control = "control:jvmlab.probes.claims." + probe;
        ChildJvm.run(
                NEWEST,
                List.of(
                        "-Djava.io.tmpdir=.",
                        "-cp",
                        ChildJvm.classPath(classPath),
                        "jvmlab.probes.claims.Probes",
                        control),
                work,
                Duration.ofMinutes(2));
        assertThat(Readings.in(work).get(control)).startsWith("REFUTED ");
    }

    /** The method always returns {@code result}, or is removed if that is {@code inherited}. */
    private static byte[] broken(byte[] classFile, String method, String result) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        var breaker = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                if (!name.equals(method)) {
                    return super.visitMethod(access, name, type, generic, thrown);
                }
                if (!result.equals("inherited")) {
                    Type returned = Type.getReturnType(type);
                    MethodVisitor body = super.visitMethod(access, name, type, generic, thrown);
                    body.visitLdcInsn(returned.getSort() == Type.OBJECT ? result : Integer.valueOf(result));
                    body.visitInsn(returned.getOpcode(Opcodes.IRETURN));
                    body.visitMaxs(0, 0);
                }
                return null;
            }
        };
        new ClassReader(classFile).accept(breaker, 0);
        return writer.toByteArray();
    }

    private static Path contraryJar() throws IOException {
        var manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", ContraryJvm.class.getName());
        Path jar = Files.createTempFile(folder, "contrary", ".jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            for (Class<?> type : ContraryJvm.class.getNestMembers()) {
                String file = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(file));
                try (InputStream in = type.getResourceAsStream("/" + file)) {
                    in.transferTo(out);
                }
            }
        }
        return jar;
    }

    private static Map<String, JsonNode> claims(Jdk jdk, String flags, String... ids) {
        List<String> arguments =
                new ArrayList<>(List.of("claims", "--jdk", jdk.home().toString(), "--format=json", "--flags=" + flags));
        arguments.addAll(List.of(ids));
        Map<String, JsonNode> claims = new HashMap<>();
        Lab.run(folder, arguments.toArray(String[]::new))
                .assertExit(0)
                .json()
                .get("claims")
                .forEach(claim -> claims.put(claim.get("id").asString(), claim));
        return claims;
    }

    private static Map<String, String> verdicts(Map<String, JsonNode> claims) {
        Map<String, String> verdicts = new HashMap<>();
        claims.forEach((id, claim) -> verdicts.put(id, claim.get("verdict").asString()));
        return verdicts;
    }
}
