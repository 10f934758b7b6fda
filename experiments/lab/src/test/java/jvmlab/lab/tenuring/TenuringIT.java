package jvmlab.lab.tenuring;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jvmlab.lab.Lab;
import jvmlab.lab.Progress;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.tenuring.view.TenuringPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class TenuringIT {
    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void everyPredictionMatches(Jdk jdk, @TempDir Path folder) throws IOException {
        Path out = folder.resolve("my run");
        Lab.Result result = Lab.run(
                        folder, "tenuring", "--jdk", jdk.home().toString(), "--out", "my run", "--format", "json")
                .assertExit(0);
        JsonNode rows = result.json().get("experiments");

        assertThat(rows)
                .filteredOn(row -> !row.get("predicted").isNull())
                .hasSizeGreaterThanOrEqualTo(100)
                .allSatisfy(row ->
                        assertThat(row.get("matches").asBoolean()).as("%s", row).isTrue());
        assertThat(rows)
                .filteredOn(row -> row.get("predicted").isNull())
                .isNotEmpty()
                .allMatch(row -> row.get("matches").isNull()
                        && row.get("observed").isNumber()
                        && row.get("note").isString());
        assertThat(rows)
                .filteredOn(row -> row.get("case").asString().equals("MaxTenuringThreshold=3"))
                .extracting(row -> row.get("observed").asInt())
                .hasSize(jdk.feature() < 14 ? 4 : 3)
                .containsOnly(4);

        assertThat(rows.findValuesAsString("log")).doesNotHaveDuplicates();
        for (String log : rows.findValuesAsString("log")) {
            assertThat(Files.readString(out.resolve(log)))
                    .contains("System.gc()")
                    .doesNotContain(folder.toString());
        }
        assertThat(Format.JSON.render(TenuringPage.of(TenuringLab.load(List.of(RunFolder.existing(out))))))
                .isEqualTo(result.out());
    }

    /** Runs other heaps than those that it predicts for. */
    private static final class Misled implements Experiment {
        @Override
        public String name() {
            return "misled";
        }

        @Override
        public int position() {
            return 0;
        }

        @Override
        public String rule() {
            return "None.";
        }

        @Override
        public List<Case> cases(Heap heap) {
            Case sound = Case.promotion("sound", heap, Workloads.oneAge(Heap.MB));
            return List.of("-XX:TargetSurvivorRatio=10", "-XX:+NoSuchFlag").stream()
                    .map(flag -> new Case(flag, heap.with(flag), sound.workload(), sound.measure(), sound.prediction()))
                    .toList();
        }
    }

    @Test
    void aWrongPredictionDiffersAndARefusedJvmFails(@TempDir Path folder) {
        List<Outcome> outcomes;
        try (var out = new RunWriter(folder, Progress.NONE)) {
            outcomes = TenuringLab.plan(Lab.jdks().subList(0, 1), List.of(new Misled()), List.of(Collector.SERIAL))
                    .run(out, Progress.NONE)
                    .get(0)
                    .outcomes();
        }
        assertThat(outcomes)
                .extracting(Outcome::verdict)
                .containsExactly(Outcome.Agreement.DIFFERS, Outcome.Agreement.FAILED);
        assertThat(outcomes.get(0).observed()).isEqualTo(2);
        assertThat(outcomes.get(1).failure()).contains("NoSuchFlag");
    }

    @Test
    void aMisspeltNameRunsNothing(@TempDir Path folder) {
        assertThat(Lab.run(folder, "tenuring", "aging").assertExit(2).err()).contains("Did you mean ageing?");
        assertThat(Lab.run(folder, "tenuring", "--collector", "ZGC")
                        .assertExit(2)
                        .err())
                .contains("`ZGC`");
        assertThat(folder.resolve("jvmlab-runs")).doesNotExist();
    }
}
