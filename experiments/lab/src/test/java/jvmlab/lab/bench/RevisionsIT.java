package jvmlab.lab.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.UserJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --base}, on real repositories with real builds. */
class RevisionsIT {
    private static final Path PROJECTS = Path.of("src/test/projects");
    private static final Path FIXTURE = Path.of("src/test/java/jvmlab/lab/fixture/Gated.java");

    @TempDir
    Path folder;

    private Path repository;

    @BeforeEach
    void create() throws IOException {
        repository = Files.createDirectory(folder.resolve("my library"));
        shell("git init -q -b main . && printf 'target/\\nbuild/\\n' > .gitignore");
    }

    private String shell(String script) {
        var shell = new ProcessBuilder("sh", "-ec", "cd 'my library'; " + script).directory(folder.toFile());
        Stream.of("GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL")
                .forEach(name -> shell.environment().put(name, "test"));
        return Lab.run(shell).assertExit(0).out();
    }

    /** Commits a project, and leaves a change in its working tree that makes its benchmarks worse. */
    private void commitAndChange(String project, String sources) {
        shell("cp '" + PROJECTS.resolve(project).toAbsolutePath() + "'/* . && mkdir -p " + sources + " && cp '"
                + FIXTURE.toAbsolutePath() + "' " + sources
                + " && git add . && git commit -qm base && git checkout -qb change"
                + " && sed 's/CHANGED = false/CHANGED = true/' '" + FIXTURE.toAbsolutePath() + "' > " + sources
                + "/Gated.java");
    }

    /** Every file, those of git too. */
    private String snapshot() {
        return shell("find . | sort; find . -type f -exec cksum {} + | sort");
    }

    /** The streams of a test's command are files in the folder where it starts, so a shell takes it to the repository. */
    private ProcessBuilder bench(String within, String... arguments) {
        ProcessBuilder lab =
                Lab.command(folder, "bench", "--out", folder.resolve("run").toString());
        lab.command().addAll(List.of(arguments));
        lab.command()
                .addAll(
                        0,
                        List.of(
                                "sh",
                                "-c",
                                "cd \"$0\" && exec \"$@\"",
                                repository.resolve(within).toString()));
        return lab;
    }

    @Test
    void aMavenProjectWithItsBenchmarksAmongItsTests() {
        commitAndChange("maven", "src/test/java");
        String before = snapshot();

        Lab.Result result = Lab.run(bench(
                "",
                "Gated.slows",
                "--base",
                "main",
                "--build",
                "mvn -q test-compile dependency:copy-dependencies",
                "--classpath",
                "target/test-classes:target/dependency/*",
                "--fail-above",
                "5%",
                "--scout",
                "200ms",
                "--format",
                "md"));

        assertThat(result.assertExit(1).out())
                .matches("(?s)FAILED. `Gated.slows` takes [23][\\d.]* times as long as in main .*working tree.*");
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void aGradleProjectWithItsJmhPlugin() {
        String gradle = System.getProperty("jvmlab.gradle", "");
        assumeFalse(gradle.isBlank(), "needs -Djvmlab.gradle=COMMAND");
        commitAndChange("gradle", "src/jmh/java");
        String before = snapshot();

        Lab.Result result = Lab.run(bench(
                "",
                "Gated.allocates",
                "--base",
                "main",
                "--build",
                gradle + " -q --no-daemon jmhJar",
                "--jar",
                "build/libs/*-jmh.jar",
                "--fail-above-bytes",
                "5%"));

        assertThat(result.assertExit(1).out())
                .startsWith("FAILED. `Gated.allocates` allocates 216 B/op, against 0 in main.");
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void eachBuildSeesItsOwnFilesInAShallowCloneWithASubmodule() {
        shell("""
        git init -q ../module && (cd ../module && echo old > inner && git add . && git commit -qm one)
        git -c protocol.file.allow=always submodule -q add "$PWD/../module" module
        mkdir part && echo old > part/edited && echo old > part/deleted && git add . && git commit -qm one
        git commit -q --allow-empty -m two && git commit -q --allow-empty -m three
        git -c protocol.file.allow=always clone -q --depth 2 --recurse-submodules "file://$PWD" clone && cd clone
        git checkout -q --detach && echo new > module/inner && cd part
        echo new > edited && rm deleted && echo new > untracked && echo new > staged && git add staged
        mkdir target && echo stale > target/old
        """);
        String before = snapshot();
        String build = "(grep -r . . ../module/inner | sort; echo) >> '" + folder.resolve("seen") + "'; cp '"
                + UserJar.current() + "' b.jar";

        Lab.run(bench(
                        "clone/part",
                        "Work.quiet",
                        "-l",
                        "--base",
                        "HEAD^",
                        "--build",
                        build,
                        "--jar",
                        repository.resolve("clone/part/b.jar").toString()))
                .assertExit(0);

        assertThat(folder.resolve("seen"))
                .content()
                .isEqualTo(
                        "../module/inner:old\n./deleted:old\n./edited:old\n\n../module/inner:new\n./edited:new\n./staged:new\n./untracked:new\n\n");
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void aRunThatIsKilledInItsBuildLeavesTheRepositoryAsItWas() throws Exception {
        commitAndChange("maven", "src/test/java");
        String before = snapshot();
        Path building = folder.resolve("building");
        ProcessBuilder command = bench(
                "",
                "--base",
                "main",
                "--build",
                "git add -A; git branch mine; touch '" + building + "'; sleep 600",
                "--jar",
                "b.jar");
        // As in a hook of git.
        command.environment().put("GIT_DIR", repository.resolve(".git").toString());
        command.environment()
                .put("GIT_INDEX_FILE", repository.resolve(".git/index").toString());

        Process process = command.start();
        BenchRuns.await(() -> Files.exists(building) || !process.isAlive());
        List<ProcessHandle> build = process.descendants().toList();
        process.destroyForcibly().waitFor();
        build.forEach(ProcessHandle::destroyForcibly);

        assertThat(building).exists();
        assertThat(snapshot()).isEqualTo(before);
    }

    @Test
    void whatGoesWrongIsNamed() {
        commitAndChange("maven", "src/test/java");
        String shared = folder.resolve("shared.jar").toString();

        assertThat(refusal("trunk", "true", "b.jar")).contains("no revision `trunk`");
        assertThat(refusal("main", "echo cannot find symbol >&2; exit 7", "b.jar"))
                .contains("build of main failed with exit code 7", "cannot find symbol");
        assertThat(refusal("main", "true", "target/b.jar"))
                .contains("After the build of main: There is no jar at target/b.jar.");
        assertThat(refusal("main", "jar cf '" + shared + "' src", shared))
                .contains("both sides would run the same files");
        assertThat(Lab.run(bench(
                                "",
                                "--base",
                                "main",
                                "--build",
                                "jar cf '" + shared + "' src",
                                "--classpath",
                                "src:" + shared))
                        .assertExit(2)
                        .err())
                .contains("both would run the new code");
        shell(
                "git commit -qam change && git config uploadpack.allowFilter true && git clone -q --filter=blob:none \"file://$PWD\" partial");
        assertThat(Lab.run(bench("partial", "--base", "HEAD^", "--build", "true", "--jar", "b.jar"))
                        .assertExit(2)
                        .err())
                .contains("--filter");
    }

    private String refusal(String base, String build, String jar) {
        return Lab.run(bench("", "--base", base, "--build", build, "--jar", jar))
                .assertExit(2)
                .err();
    }
}
