package jvmlab.lab.jvm;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Runs programs that are not JVMs under test, such as git and a user's build. None outlives jvmlab.
 *
 * @param without the variables of the environment that they do not get
 */
public record Programs(List<String> without) {
    private static final Duration LONGEST = Duration.ofHours(6);

    /** Waits for it to end. It has no input. */
    public Exit run(Path folder, List<String> command) {
        var program = new ProcessBuilder(command).directory(folder.toFile());
        without.forEach(program.environment()::remove);
        return ChildJvm.run(program, LONGEST);
    }
}
