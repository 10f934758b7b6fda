package jvmlab.lab.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Json;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.interactions.Actions;
import tools.jackson.databind.JsonNode;

/** One small real run of every kind, in a folder that also holds a file of the user's. */
class ReportIT {
    private static final String HOSTILE = "</script><img src=x>";

    @TempDir
    static Path folder;

    private static Path run;

    @BeforeAll
    static void measure() throws IOException {
        run = Files.createDirectory(folder.resolve("run"));
        Files.writeString(run.resolve("README.md"), "mine");
        Files.writeString(folder.resolve("matrix.yaml"), """
                title: Claims
                comparisons:
                  - title: '%s'
                    benchmarks: ['Escape\\.local$']
                    variants: {plain: [], '%1$s': ['-XX:-DoEscapeAnalysis'], absent: ['-XX:+UseCompactObjectHeaders', '-XX:+UseConcMarkSweepGC']}
                """.formatted(HOSTILE));
        String out = "--out=" + run;
        Lab.run(folder, "bench", "--matrix", folder.resolve("matrix.yaml").toString(), "--forks=3", out)
                .assertExit(0);
        List<Jdk> jdks = Lab.jdks();
        String oldest = "--jdk=" + jdks.get(0).feature();
        String newest = "--jdk=" + jdks.get(jdks.size() - 1).feature();
        Lab.run(folder, "layout", "java.lang.Long", "--mode=default", "--mode=uncompressed", oldest, newest, out)
                .assertExit(0);
        Lab.run(folder, "claims", "lazy-load", "xss-sets-depth", out).assertExit(0);
        String log = Lab.run(folder, "tenuring", "dynamic-threshold", "--format=json", out)
                .assertExit(0)
                .json()
                .at("/experiments/0/log")
                .asString();
        Lab.run(folder, "gclog", run.resolve(log).toString(), out).assertExit(0);
    }

    @Test
    void theUsersFilesStayAndPageNamesDoNotCollide() {
        assertThat(run.resolve("README.md")).hasContent("mine");
        assertThat(run.resolve("claims.md")).content().contains("lazy-load");
        assertThat(run.resolve("claims-2.md"))
                .content()
                .contains("Escape.local")
                .doesNotContain(HOSTILE);
        assertThat(run.resolve("README-2.md"))
                .content()
                .contains("(claims-2.md)", "(layout.csv)", "jvmlab bench --matrix .../matrix.yaml --forks=3\n")
                .doesNotContain(folder.toString());
    }

    @Test
    void aCopyHoldsEveryKindAndGivesTheSameTablesInAnyLocale() {
        ProcessBuilder elsewhere = Lab.command(folder, "report", "run", "--out=copy", "--format=json");
        elsewhere.command().addAll(1, List.of("-Duser.language=tr", "-Duser.country=TR", "-Duser.timezone=Asia/Tokyo"));
        JsonNode json = Lab.run(elsewhere).assertExit(0).json();
        for (String kind : List.of("cells", "layouts", "experiments", "claims", "gclogs")) {
            assertThat(json.path(kind)).as(kind).isNotEmpty();
        }
        for (String page : List.of("claims-2", "layout", "tenuring", "gclog", "claims")) {
            for (String name : List.of(page + ".md", page + ".csv")) {
                assertThat(folder.resolve("copy").resolve(name)).hasSameBinaryContentAs(run.resolve(name));
            }
        }
        Lab.run(folder, "compare", "run", "copy").assertExit(0);
    }

    @Test
    void recordsOfAnotherRunAreNotReplaced() throws IOException {
        Path other =
                Files.createDirectories(folder.resolve("other/records/gclog")).resolve("gclog.json");
        Files.writeString(other, "{}");
        assertThat(Lab.run(folder, "report", "run", "--out=other").assertExit(2).err())
                .contains("other records");
        assertThat(other).hasContent("{}");
    }

    @Test
    void thePageWorksOffline() throws IOException {
        Path page = run.resolve("index.html");
        try (var browser = Browser.start()) {
            browser.open(page, 1200, "light");
            for (String chapter : List.of("claims-2", "tenuring", "gclog")) {
                assertThat(browser.texts("#" + chapter + " .chart svg"))
                        .as(chapter)
                        .isNotEmpty();
            }
            assertThat(browser.texts("#gclog .legend span")).contains("in use after a collection", "pause");
            assertThat(browser.texts("#layout .bytes .field")).contains("long value");
            assertThat(browser.texts("#claims-2 td.open")).contains("unsupported");
            usersTextStaysText(browser);
            claimsCanBeFiltered(browser);
            if (Lab.jdks().size() > 1) {
                int oldest = Lab.jdks().get(0).feature();
                assertThat(browser.texts("#layout h4")).hasSize(1).doesNotContain("JDK " + oldest);
                browser.find("#_jdk [value='" + oldest + "']").click();
                assertThat(browser.texts("#layout h4")).containsExactly("JDK " + oldest);
            }
            for (String event : browser.log("performance")) {
                String url = Json.MAPPER
                        .readTree(event)
                        .at("/message/params/request/url")
                        .asString();
                assertThat(url).isIn("", "data:,", page.toUri().toString());
            }

            String light = browser.find("body").getCssValue("background-color");
            browser.open(page, 360, "dark");
            assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
            assertThat((Long) browser.driver().executeScript("return document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(360);
            assertThat(browser.log("browser")).isEmpty();
        }
    }

    private static void usersTextStaysText(Browser browser) {
        assertThat(browser.texts("#claims-2 h3")).contains(HOSTILE);
        assertThat(browser.texts("#claims-2 td")).contains(HOSTILE);
        assertThat(browser.texts("#claims-2 svg text")).anyMatch(label -> label.contains(HOSTILE));
        var chart = browser.find("#claims-2 .chart");
        browser.driver().executeScript("arguments[0].scrollIntoView({block: 'center'})", chart);
        new Actions(browser.driver()).moveToElement(chart, 0, -22).perform();
        assertThat(browser.find(".tip").getDomProperty("textContent")).contains(HOSTILE);
        assertThat(browser.driver().executeScript("return document.images.length"))
                .isEqualTo(0L);
    }

    private static void claimsCanBeFiltered(Browser browser) {
        assertThat(browser.texts(".statement code")).hasSize(2);
        browser.find("[name=words]").sendKeys("LAZY-load");
        assertThat(browser.texts(".statement code")).containsExactly("lazy-load");
        var evidence = browser.find(".claim:not([hidden]) .evidence");
        assertThat(evidence.isDisplayed()).isFalse();
        browser.driver().executeScript("arguments[0].click()", browser.find(".claim:not([hidden]) summary"));
        assertThat(evidence.getText()).contains("Control:", "jvmlab claims lazy-load");
        browser.find("[name=tag] [value=error]").click();
        assertThat(browser.texts(".statement code")).isEmpty();
    }
}
