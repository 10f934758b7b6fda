package jvmlab.lab.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import jvmlab.claim.Verdict;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.results.RunFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class ClaimsIT {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void everyClaimHasItsExpectedVerdictAndItsControlPasses(Jdk jdk) throws IOException {
        Path odd = Files.createDirectory(folder.resolve("a folder"));
        Lab.Result result = Lab.run(odd, "claims", "--jdk", jdk.home().toString(), "--out", "run", "--format", "json");

        List<Finding> findings = Claims.load(List.of(RunFolder.existing(odd.resolve("run"))))
                .get(0)
                .findings();
        assertThat(findings)
                .extracting(Finding::id)
                .containsExactlyElementsOf(
                        Catalogue.all().stream().map(Entry::id).toList());
        assertThat(findings.stream().filter(finding -> !finding.verdict().equals(finding.expected())))
                .extracting(finding -> finding.id() + ": " + finding.verdict() + ". " + finding.evidence())
                .isEmpty();
        assertThat(findings.stream()
                        .filter(finding -> !finding.is(Verdict.NOT_APPLICABLE)
                                && !Boolean.TRUE.equals(finding.control().passed())))
                .extracting(Finding::id)
                .isEmpty();
        assertThat(findings).extracting(Finding::evidence).noneMatch(String::isBlank);
        assertThat(result.assertExit(0).json().get("claims"))
                .hasSameSizeAs(findings)
                .allSatisfy(claim -> assertThat(claim.get("jdk").intValue()).isEqualTo(jdk.feature()));
        assertThat(result.out()).doesNotContain(folder.toString(), jdk.home().toString());
        try (Stream<Path> left = Files.list(odd)) {
            assertThat(left.filter(Files::isDirectory))
                    .as("temporary folders are removed")
                    .containsExactly(odd.resolve("run"));
        }
    }

    @Test
    void theUsersFlagsChangeVerdictsButNotControls() {
        Map<String, JsonNode> claims = with(
                "-Xverify:none -XX:+UseSerialGC -Xss2m -XX:MetaspaceSize=64m -Xnoclassgc",
                "bytecode-verified",
                "resolveclass-links",
                "xss-default-1m",
                "metaspacesize-21m",
                "metaspace-threshold-full-gc",
                "custom-loader-unloads");

        assertThat(verdicts(claims))
                .isEqualTo(Map.of(
                        "bytecode-verified", "refuted",
                        "resolveclass-links", "not-applicable",
                        "xss-default-1m", "refuted",
                        "metaspacesize-21m", "refuted",
                        "metaspace-threshold-full-gc", "holds",
                        "custom-loader-unloads", "refuted"));
        assertThat(claims.values())
                .allMatch(claim -> claim.at("/control/passed").booleanValue());
        assertThat(claims.get("metaspace-threshold-full-gc").get("overridden"))
                .extracting(JsonNode::asString)
                .containsExactly("The claim's -XX:MetaspaceSize=21m applied, not your -XX:MetaspaceSize=64m.");
    }

    @Test
    void aProductionCommandLineGivesNoFalseVerdictAndKeepsItsLog() throws IOException {
        Path log = Files.writeString(folder.resolve("production.log"), "precious");
        Map<String, JsonNode> claims = with(
                "-Xms1g -Xmx1g -Xmn512m -XX:+AlwaysPreTouch -XX:+DisableExplicitGC -XX:+CrashOnOutOfMemoryError '-Xlog:gc:file="
                        + log + "'",
                "app-classes-stay",
                "heap-oom-dump",
                "lazy-load");

        assertThat(verdicts(claims))
                .isEqualTo(
                        Map.of("app-classes-stay", "not-applicable", "heap-oom-dump", "holds", "lazy-load", "holds"));
        assertThat(log).hasContent("precious");
    }

    @Test
    void aCrashIsAnErrorAndTheOtherVerdictsAreKept() {
        String crash =
                "--flags=-XX:+UnlockDiagnosticVMOptions -XX:-CreateCoredumpOnCrash -XX:AbortVMOnException=java.lang.ClassFormatError";
        Lab.Result result =
                Lab.run(folder, "claims", "magic-checked", "parent-first", "superclass-first", crash, "--format=json");

        assertThat(result.assertExit(3).json().findValuesAsString("verdict"))
                .containsExactly("error", "holds", "holds");
    }

    @Test
    void anIdIsShownInFull() {
        assertThat(Lab.run(folder, "claims", "Lazy-Load").assertExit(0).out())
                .contains(
                        "holds. With the branch",
                        "passed.",
                        "What is true:",
                        "linking/LazyLoad.java",
                        "jvmlab claims lazy-load --jdk");
    }

    @Test
    void wrongInputIsNamedAndNothingRuns() {
        assertThat(Lab.run(folder, "claims", "lazy-lod").assertExit(2).err()).contains("Did you mean lazy-load?");
        assertThat(Lab.run(folder, "claims", "--flags=-XX:-UseTlab")
                        .assertExit(2)
                        .err())
                .contains("-XX:-UseTLAB");
        assertThat(Lab.run(folder, "claims", "--flags=-XX:+UseParNewGC")
                        .assertExit(2)
                        .err())
                .contains("UseParNewGC");
        assertThat(Lab.run(folder, "claims", "--changes").assertExit(2).err()).contains("--jdk all");
        assertThat(folder.resolve("jvmlab-runs")).doesNotExist();
    }

    private Map<String, JsonNode> with(String flags, String... ids) {
        String[] arguments = Stream.concat(Stream.of("claims", "--format=json", "--flags=" + flags), Stream.of(ids))
                .toArray(String[]::new);
        return StreamSupport.stream(
                        Lab.run(folder, arguments)
                                .assertExit(0)
                                .json()
                                .get("claims")
                                .spliterator(),
                        false)
                .collect(Collectors.toMap(claim -> claim.get("id").asString(), claim -> claim));
    }

    private static Map<String, String> verdicts(Map<String, JsonNode> claims) {
        return claims.keySet().stream()
                .collect(Collectors.toMap(
                        id -> id, id -> claims.get(id).get("verdict").asString()));
    }
}
