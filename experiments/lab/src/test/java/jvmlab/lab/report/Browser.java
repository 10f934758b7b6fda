package jvmlab.lab.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** The installed Chromium, headless. Without one the test is skipped, unless {@code -Djvmlab.browser=required}. */
record Browser(ChromeDriver driver) implements AutoCloseable {
    static Browser start() {
        Optional<File> browser = onPath("chromium").or(() -> onPath("google-chrome"));
        Optional<File> driver = onPath("chromedriver");
        boolean installed = browser.isPresent() && driver.isPresent();
        assumeTrue(installed || "required".equals(System.getProperty("jvmlab.browser")), "needs Chromium");
        assertThat(installed).as("chromium and chromedriver are on the PATH").isTrue();
        var options = new ChromeOptions()
                .setBinary(browser.orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments(
                        "--disable-background-networking", "--disable-component-update", "--window-size=1200,900");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        return new Browser(new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options));
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }

    /** As a desktop or a phone would, light or dark. */
    void open(Path page, int width, String scheme) {
        driver.get("about:blank");
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        log("performance");
        driver.get(page.toUri().toString());
        awaitCharts();
    }

    void awaitCharts() {
        driver.executeAsyncScript("const done = arguments[0];"
                + " setInterval(() => document.body.getAttribute('aria-busy') === 'false' && done(), 20);");
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text of each match that takes up room on the page. */
    List<String> texts(String selector) {
        Object texts = driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])]"
                        + ".filter(one => one.getClientRects().length > 0).map(one => one.textContent)",
                selector);
        return ((List<?>) texts).stream().map(String::valueOf).toList();
    }

    /** What is new since the last call. */
    List<String> log(String kind) {
        return driver.manage().logs().get(kind).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
