package jvmlab.lab.targets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.bench.plan.Matrix;
import tools.jackson.databind.JsonNode;

/** Wall time per cell, and the width of the ratios, over the built-in matrices, with default settings. The argument is a new folder for the run. */
public final class BenchSpeed {
    /** No flag of their tables changes what these do. */
    private static final String CONTROLS = ".*\\.(Escape\\.(baseline|global)|Locks\\.sharedLock)";

    private BenchSpeed() {}

    public static void main(String[] arguments) throws Exception {
        Path out = Files.createDirectory(Path.of(arguments[0]).toAbsolutePath());
        List<String> options = new ArrayList<>(List.of("--out", out.toString()));
        Matrix.BUILT_IN.forEach(name -> options.addAll(List.of("--matrix", name)));
        BenchRun run = BenchRun.of(out, options);
        List<JsonNode> measured = run.cells().stream()
                .filter(cell -> cell.get("score").isNumber())
                .toList();
        double[] widths = run.ratios().stream()
                .mapToDouble(ratio -> ratio.get("low").isNull()
                        ? Double.POSITIVE_INFINITY
                        : 100
                                * (Math.sqrt(ratio.get("high").asDouble()
                                                / ratio.get("low").asDouble())
                                        - 1))
                .sorted()
                .toArray();
        var controls = new BenchRun(
                run.cells().stream()
                        .filter(cell -> cell.get("benchmark").asString().matches(CONTROLS))
                        .toList(),
                0);
        System.out.printf(
                "%d cells in %.0f s: %.2f s a cell, %d forks; %d not settled%n",
                measured.size(),
                run.seconds(),
                run.seconds() / measured.size(),
                measured.stream().mapToInt(cell -> cell.get("forks").asInt()).sum(),
                measured.stream()
                        .filter(cell -> !cell.get("settled").asBoolean())
                        .count());
        System.out.printf(
                "%d ratios: +/- %.1f%% in the median, +/- %.0f%% at most; %d undecided; %d of %d controls differ%n",
                widths.length,
                widths[widths.length / 2],
                widths[widths.length - 1],
                run.count("undecided"),
                controls.count("faster") + controls.count("slower"),
                controls.ratios().size());
    }
}
