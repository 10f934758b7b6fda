package jvmlab.lab.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import jvmlab.lab.InputException;
import jvmlab.lab.Lab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FlagCheckIT {
    private static Optional<String> check(Jdk jdk, String flags) {
        return FlagCheck.unsupported(jdk, Flags.split(flags));
    }

    @ParameterizedTest
    @CsvSource({
        "-XX:+UsrTLAB, Did you mean -XX:+UseTLAB?",
        "-XX:UseSerialGC, Did you mean -XX:+UseSerialGC?",
        "-XX:UseTLAB=false, Did you mean -XX:-UseTLAB?",
        "-xx:+usetlab, Did you mean -XX:+UseTLAB?",
        "-XX:+TLABSize=4k, Did you mean -XX:TLABSize=4k?",
        "-XX:+UseCompactObjectHeader, Did you mean -XX:+UseCompactObjectHeaders?",
        "-XX:TLABSize=lots, TLABSize=lots",
        "-XX:ObjectAlignmentInBytes=12, ObjectAlignmentInBytes",
        "-Xmx12q, -Xmx12q",
        "UseTLAB, starts with a dash"
    })
    void aWrongFlagIsAnError(String flag, String message) {
        assertThatThrownBy(() -> check(Lab.jdks().get(0), flag))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void aRealFlagIsUnsupportedWhereItWouldNotApply(Jdk jdk) {
        assertThat(check(jdk, "-XX:-UseTLAB -XX:+UseSerialGC -XX:TLABSize=64k -Xmn64m"))
                .isEmpty();
        assertThat(check(jdk, "-XX:+UnlockExperimentalVMOptions -XX:+UseCompactObjectHeaders")
                        .isPresent())
                .isEqualTo(jdk.feature() < 24);
        assertThat(check(jdk, "-XX:+UseBiasedLocking").isPresent()).isEqualTo(jdk.feature() > 17);
        assertThat(check(jdk, "-XX:+UseConcMarkSweepGC").isPresent()).isEqualTo(jdk.feature() > 13);
        assertThat(check(jdk, "-XX:MaxPermSize=64m")).isPresent();
        assertThat(check(jdk, "-Xms16m -Xmx40g -XX:+UseCompressedOops"))
                .hasValueSatisfying(why -> assertThat(why).contains("overrules"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anotherKindOfJvmIsRefused(@TempDir Path home) throws IOException {
        Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
        Files.writeString(
                java,
                "#!/bin/sh\nprintf '    java.vm.name = Eclipse OpenJ9 VM\\n    java.specification.version = 17\\n' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        assertThatThrownBy(() -> Jdks.select(List.of(home.toString())))
                .hasMessageContaining("Eclipse OpenJ9 VM")
                .hasMessageContaining("HotSpot only");
    }

    @Test
    void theJdksCommandListsEachWithItsCollectors(@TempDir Path folder) {
        var listed =
                Lab.run(folder, "jdks", "--format", "json").assertExit(0).json().get("jdks");
        for (Jdk jdk : Lab.jdks()) {
            assertThat(listed).anySatisfy(entry -> {
                assertThat(entry.get("home").asString()).isEqualTo(jdk.home().toString());
                assertThat(entry.get("collectors").toString()).contains("Serial", "G1");
                assertThat(entry.get("collectors").toString().contains("ParNew"))
                        .isEqualTo(jdk.feature() < 14);
            });
        }
    }

    /** No JDK under test has Graal, so a real table of flags gets the one value that a GraalVM has in it. */
    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void aFlagOfC2IsUnsupportedWhereGraalCompiles(Jdk jdk) {
        String c2 = FlagTable.print(jdk, List.of()).out();
        String graal = c2 + "\n     bool UseJVMCICompiler = true {JVMCI product}\n";

        assertThat(FlagCheck.meantForC2(jdk, List.of("-XX:-DoEscapeAnalysis"), graal)
                        .orElseThrow())
                .contains("compiles with Graal", "-XX:-DoEscapeAnalysis", "-XX:-UseJVMCICompiler");
        assertThat(FlagCheck.meantForC2(jdk, List.of("-XX:-UseTLAB"), graal)).isEmpty();
        assertThat(FlagCheck.meantForC2(jdk, List.of("-XX:-DoEscapeAnalysis"), c2))
                .isEmpty();
    }
}
