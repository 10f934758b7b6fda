package jvmlab.lab.claims.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Json;
import jvmlab.lab.claims.ClaimGrid;
import jvmlab.lab.claims.ClaimRun;
import jvmlab.lab.claims.Finding;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.Machine;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ClaimsPageTest {
    private static final ClaimRun OLD =
            run(8, List.of(), finding("steady", "holds", "holds"), finding("dated", "holds", "holds"));
    private static final ClaimRun NEW =
            run(25, List.of(), finding("steady", "holds", "holds"), finding("dated", "refuted", "holds"));

    private static Finding finding(String id, String verdict, String expected) {
        return new Finding(
                id,
                "linking",
                "It is " + id + ".",
                verdict,
                "Saw " + id + ".",
                expected,
                "G1",
                new Finding.ControlResult("Try it.", true, "Saw both.", List.of()),
                "So it is.",
                List.of(),
                List.of(),
                "Probe.java");
    }

    private static ClaimRun run(int jdk, List<String> flags, Finding... findings) {
        return new ClaimRun(
                new JdkBuild(jdk, jdk + ".0.1", "vendor", "vm"),
                new Machine(null, 2, "amd64", "Linux"),
                flags,
                List.of(),
                List.of(findings));
    }

    @Test
    void severalJdksMakeAGridThatMarksSurprises() {
        assertThat(Format.TEXT.render(ClaimsPage.of(List.of(OLD, NEW))))
                .startsWith("Of 2 claims on JDK 8, JDK 25: 1 holds on all, 1 differs between them.")
                .contains("dated   holds  refuted (!)  It is dated.", "- dated on JDK 25: Saw dated. Expected: holds.");
    }

    @Test
    void onlyChangesAreShownInEveryFormat() {
        Page page = ClaimsPage.of(List.of(OLD, NEW), false, true);

        assertThat(Format.values())
                .allSatisfy(format ->
                        assertThat(format.render(page)).contains("dated").doesNotContain("steady"));
    }

    @Test
    void jsonHasTheDocumentedFields() throws IOException {
        JsonNode claim = Json.MAPPER
                .readTree(Format.JSON.render(ClaimsPage.of(List.of(NEW))))
                .at("/claims/0");

        assertThat(claim.get("jdk").intValue()).isEqualTo(25);
        assertThat(Stream.of("id", "verdict", "evidence", "surprise")
                        .map(field -> claim.get(field).asString()))
                .containsExactly("dated", "refuted", "Saw dated.", "true");
    }

    @Test
    void anErrorComesWithItsCause() {
        assertThat(Format.TEXT.render(ClaimsPage.of(List.of(run(17, List.of(), finding("broken", "error", "holds"))))))
                .contains("1 ended in an error", "- broken on JDK 17: Saw broken.")
                .doesNotContain("(!)");
    }

    @Test
    void runsOfOneJdkAreToldApartByTheirFlags() {
        ClaimRun other = run(25, List.of("-Xint"), finding("steady", "holds", "holds"));

        assertThat(ClaimGrid.of(List.of(NEW, other, NEW)).labels())
                .containsExactly("JDK 25", "JDK 25 -Xint", "JDK 25 #3");
    }

    @Test
    void theCommandToRunAgainGivesTheSameFlags() {
        List<String> flags = List.of("-Dname=it's \"a b\"", "-Xint");
        String command = Format.TEXT
                .render(ClaimsPage.of(List.of(run(17, flags, finding("steady", "holds", "holds"))), true, false))
                .lines()
                .filter(line -> line.contains("jvmlab claims"))
                .findFirst()
                .orElseThrow();

        assertThat(Flags.split(Flags.split(command).get(5).substring("--flags=".length())))
                .isEqualTo(flags);
    }
}
