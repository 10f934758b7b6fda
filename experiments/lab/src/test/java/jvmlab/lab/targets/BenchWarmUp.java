package jvmlab.lab.targets;

import java.util.List;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Scratch;

/** What default settings make of benchmarks that take seconds to settle, beside their twins that settle at once. */
public final class BenchWarmUp {
    private BenchWarmUp() {}

    public static void main(String[] arguments) throws Exception {
        try (Scratch folder = Scratch.create()) {
            BenchRun run = BenchRun.of(
                    folder.path(),
                    List.of(
                            "Warming.(flat|step|ramp|never|defaultHeap|touchedHeap)",
                            "--jar",
                            UserJar.current().toString(),
                            "--forks",
                            "3"));
            run.cells()
                    .forEach(cell -> System.out.printf(
                            "%s: %.2f ns/op, settled: %s%n",
                            cell.get("benchmark").asString(), cell.get("score").asDouble(), cell.get("settled")));
        }
    }
}
