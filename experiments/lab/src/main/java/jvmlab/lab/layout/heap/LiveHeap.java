package jvmlab.lab.layout.heap;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Programs;
import jvmlab.lab.jvm.Scratch;

/** Takes a dump of a running JVM, and removes it once it has been counted. */
final class LiveHeap {
    private LiveHeap() {}

    static DumpedHeap of(long pid, Progress progress, Consumer<HeapSource.Questions> ask) {
        ProcessHandle process = ProcessHandle.of(pid)
                .orElseThrow(() ->
                        new InputException("There is no process " + pid + ". `jcmd` lists the JVMs that are running."));
        if (!process.info().user().equals(ProcessHandle.current().info().user())) {
            throw new InputException("Process " + pid + " belongs to another user. Run jvmlab as that user.");
        }
        try (Scratch folder = Scratch.create()) {
            // Attaching sends a signal that would end many a program that is not a JVM.
            if (!hasJvmLibrary(pid) && jcmd(folder, "-l").out().lines().noneMatch(line -> line.startsWith(pid + " "))) {
                throw new InputException("Process " + pid + " is not a JVM. `jcmd` lists those that are running.");
            }
            progress.note(
                    "Dumping the heap of process " + pid
                            + ". That pauses it for a full collection, and until the dump is written. The dump is removed afterwards.");
            Path dump = folder.path().resolve("heap.hprof");
            Exit exit = jcmd(folder, String.valueOf(pid), "GC.heap_dump", "\"" + dump + "\"");
            if (!exit.out().contains("Heap dump file created") || !Files.exists(dump)) {
                throw new InputException("Process " + pid
                        + " left no heap dump in the temporary folder, which it must share with jvmlab: "
                        + (exit.ok()
                                ? exit.out().lines().reduce((_, last) -> last).orElse("")
                                : exit.cause()));
            }
            return DumpedHeap.read(dump, ask);
        }
    }

    /** On Linux this also finds a JVM that keeps no performance data, which jcmd does not list. */
    private static boolean hasJvmLibrary(long pid) {
        try (Stream<String> mapped =
                Files.lines(Path.of("/proc", String.valueOf(pid), "maps"), StandardCharsets.ISO_8859_1)) {
            return mapped.anyMatch(line -> line.contains("/libjvm.so"));
        } catch (IOException notLinux) {
            return false;
        }
    }

    private static Exit jcmd(Scratch folder, String... arguments) {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return new Programs(ChildJvm.removedVariables())
                .run(
                        folder.path(),
                        Stream.concat(Stream.of(jcmd), Stream.of(arguments)).toList());
    }
}
