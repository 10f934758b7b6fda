package jvmlab.lab.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One thread of a child JVM, as Linux knows it.
 *
 * @param task its folder under /proc
 */
public record KernelThread(Path task) {
    /** In /proc/PID/task/TID/stat, counted from the first field after the thread's name. */
    private static final int PROCESSOR_FIELD = 36;

    /** Empty if the OS has no such folder. */
    public static Optional<KernelThread> at(String task) {
        return task.matches("/proc/\\d+/task/\\d+") ? Optional.of(new KernelThread(Path.of(task))) : Optional.empty();
    }

    /** The core that it last ran on. Empty if it has ended. */
    public Optional<String> core() {
        try {
            String stat = Files.readString(task.resolve("stat"), ISO_8859_1);
            return Optional.of(stat.substring(stat.lastIndexOf(") ") + 2).split(" ", -1)[PROCESSOR_FIELD]);
        } catch (IOException ended) {
            return Optional.empty();
        }
    }

    /** Keeps it on that core. Where util-linux's taskset is missing or not allowed, it stays free. */
    public void pinTo(String core) {
        ChildJvm.ask("taskset", "-cp", core, task.getFileName().toString());
    }

    /** Gives all threads of its JVM the cores of jvmlab itself again: those that it has started inherit its one core. */
    public void releaseAll() {
        ChildJvm.ask("taskset", "-p", String.valueOf(ProcessHandle.current().pid()))
                .map(answer -> answer.substring(answer.lastIndexOf(' ') + 1))
                .ifPresent(mask ->
                        ChildJvm.ask("taskset", "-ap", mask, task.getName(1).toString()));
    }
}
