package jvmlab.lab.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Lab;
import jvmlab.lab.bench.record.Labels;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The built-in matrices show the contrasts that they are there for. */
class MatricesIT {
    @TempDir
    Path folder;

    private List<JsonNode> bench(String arguments) {
        return Lab.run(
                        folder,
                        Flags.split("bench --format json --forks 3 " + arguments)
                                .toArray(String[]::new))
                .assertExit(0)
                .json()
                .get("cells")
                .valueStream()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void escapeAnalysisRemovesOnlyTheObjectThatDoesNotEscape(Jdk jdk) {
        assertThat(bench(
                        "'Escape.(local|global)' --matrix escape-analysis --variant on= --variant off=-XX:-DoEscapeAnalysis --jdk "
                                + jdk.feature()))
                .map(cell -> Labels.shortName(cell.get("benchmark").asString()) + " "
                        + cell.get("variant").asString() + " "
                        + Math.round(cell.get("bytesPerOp").asDouble(-1)))
                .containsExactly(
                        "Escape.local on 0", "Escape.local off 24", "Escape.global on 24", "Escape.global off 24");
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void theLargestRingFitsInEdenWithoutCompressedOops(Jdk jdk) {
        assertThat(bench("PointerChase.hop -p nodes=4194304 --variant off=-XX:-UseCompressedOops --jdk "
                        + jdk.feature()))
                .map(cell -> cell.get("status").asString())
                .containsExactly("ok");
    }

    @Test
    void theShareOutsideTlabsFollowsTheirSize() {
        List<JsonNode> cells = bench(
                "allCores --matrix tlab --threads 1 -p bytes=65536 --compare variant --variant huge='-XX:TLABSize=16m -XX:-ResizeTLAB'"
                        + " --variant tiny='-XX:TLABSize=8k -XX:-ResizeTLAB' --variant off=-XX:-UseTLAB");
        assertThat(cells.get(0).get("share").asDouble(-1)).isBetween(0.0, 0.02);
        assertThat(cells.get(1).get("share").asDouble(-1)).isBetween(0.95, 1.0);
        assertThat(cells.get(2).get("share").asDouble(-1)).isEqualTo(1);
    }

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void everyCellOfEveryMatrixCanRunButCompactHeadersBeforeTheyExist(Jdk jdk) {
        assertThat(bench("--dry-run --matrix class-loading --matrix delegation --matrix escape-analysis --matrix tlab"
                        + " --matrix compressed-oops --jdk " + jdk.feature()))
                .hasSizeGreaterThan(100)
                .allSatisfy(cell -> assertThat(cell.get("status").asString())
                        .as("%s", cell)
                        .isEqualTo(
                                cell.get("variant").asString().equals("compact-headers") && jdk.feature() < 25
                                        ? "unsupported"
                                        : "ok"));
    }
}
