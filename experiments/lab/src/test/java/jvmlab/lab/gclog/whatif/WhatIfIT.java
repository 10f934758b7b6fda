package jvmlab.lab.gclog.whatif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.targets.Reruns;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The command's predictions against real reruns. */
class WhatIfIT {
    private static final String WORKLOAD = "Lifetimes 1200 exponential";
    private static final String ROOMY =
            "-Xmn10m -XX:SurvivorRatio=3 -XX:TargetSurvivorRatio=80 -XX:MaxTenuringThreshold=15";
    private static final String HASTY =
            "-Xmn12m -XX:SurvivorRatio=4 -XX:TargetSurvivorRatio=80 -XX:MaxTenuringThreshold=1";

    /** Chance decides how much of a large copy buffer is wasted. WhatIfAccuracy measures that; no bound would hold. */
    private static final String SMALL_BUFFERS = " -XX:-ResizePLAB";

    static Stream<Arguments> collectors() {
        return Lab.jdks().stream()
                .flatMap(jdk -> Stream.of(Collector.SERIAL, Collector.PARNEW, Collector.G1)
                        .filter(collector -> collector.availableOn(jdk))
                        .map(collector -> Arguments.of(jdk, collector)));
    }

    private static JsonNode whatIf(Path folder, Path log, String flags) {
        return Lab.run(folder, "gclog", log.toString(), "--what-if=" + flags, "--format", "json")
                .assertExit(0)
                .json()
                .at("/whatIf/0");
    }

    private static Reruns newest(Path folder, Collector collector) {
        List<Jdk> jdks = Lab.jdks();
        return new Reruns(folder, jdks.get(jdks.size() - 1), collector, WORKLOAD);
    }

    @ParameterizedTest
    @MethodSource("collectors")
    void predictsARerun(Jdk jdk, Collector collector, @TempDir Path folder) {
        var reruns = new Reruns(folder, jdk, collector, WORKLOAD);
        JsonNode prediction = whatIf(folder, reruns.log(ROOMY + SMALL_BUFFERS), HASTY);
        Reruns.Truth truth = reruns.truth(HASTY + SMALL_BUFFERS);
        // G1 logs its old generation in whole regions.
        var tolerance = withinPercentage(collector == Collector.G1 ? 25 : 5);

        assertThat(truth.promoted())
                .isGreaterThan(2 * reruns.truth(ROOMY + SMALL_BUFFERS).promoted());
        assertThat(prediction.get("flags").asString()).isEqualTo(HASTY);
        assertThat(prediction.at("/promotedShare/estimate").asDouble()).isCloseTo(truth.promoted(), tolerance);
        assertThat(prediction.at("/copiedShare/estimate").asDouble()).isCloseTo(truth.copied(), tolerance);
    }

    @Test
    void agesNeverSeenGiveARangeAndAdviceThatHelps(@TempDir Path folder) {
        Reruns reruns = newest(folder, Collector.SERIAL);
        Path log = reruns.log(HASTY);
        JsonNode range = whatIf(folder, log, ROOMY).get("promotedShare");
        assertThat(range.get("estimate").isNull()).isTrue();
        assertThat(reruns.truth(ROOMY).promoted())
                .isBetween(range.get("low").asDouble(), range.get("high").asDouble());

        String suggested = Lab.run(folder, "gclog", log.toString(), "--format", "json")
                .json()
                .at("/whatIf/0/flags")
                .asString();
        assertThat(reruns.truth(HASTY + " " + suggested).promoted())
                .isLessThan(reruns.truth(HASTY).promoted() / 2);
        assertThat(Lab.run(folder, "gclog", log.toString()).out())
                .contains("This log cannot tell how much")
                .doesNotContain(suggested);
    }

    @Test
    void declinesParallel(@TempDir Path folder) {
        Path log = newest(folder, Collector.PARALLEL).log(ROOMY);
        assertThat(whatIf(folder, log, "-Xmn20m").get("promotedShare").isNull()).isTrue();
        assertThat(Lab.run(folder, "gclog", log.toString(), "--what-if", "-Xmn20m")
                        .assertExit(0)
                        .out())
                .contains("No prediction");
    }

    @Test
    void refusesBadUseBeforeReading(@TempDir Path folder) {
        assertThat(Lab.run(folder, "gclog", "absent.log", "--what-if=-XX:SurviverRatio=4")
                        .assertExit(2)
                        .err())
                .contains("Did you mean -XX:SurvivorRatio?");
        assertThat(Lab.run(folder, "gclog", "absent.log", "--what-if=-Xmn1g", "--format", "csv")
                        .assertExit(2)
                        .err())
                .contains("--format");
    }
}
