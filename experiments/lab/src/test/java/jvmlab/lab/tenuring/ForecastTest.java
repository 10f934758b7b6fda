package jvmlab.lab.tenuring;

import static jvmlab.lab.tenuring.Heap.KB;
import static jvmlab.lab.tenuring.Heap.MB;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jvmlab.lab.jvm.Collector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForecastTest {
    private static final Heap SERIAL = Heap.pinned(Collector.SERIAL);

    @ParameterizedTest
    @CsvSource({"SERIAL, 4, 32", "PARNEW, 4, 32", "PARALLEL, 5, 30", "G1, 5, 40"})
    void sizesFollowTheCollector(Collector collector, long survivorMb, long edenMb) {
        Heap heap = Heap.pinned(collector).with("-Xmn40m").without("SurvivorRatio");
        assertThat(List.of(heap.survivorBytes(), heap.edenBytes(), heap.oldBytes()))
                .containsExactly(survivorMb * MB, edenMb * MB, 24 * MB);
    }

    @Test
    void onlyACohortStrictlyAboveTheTargetGoesEarly() {
        assertThat(Forecast.of(SERIAL, Workloads.oneAge(2 * MB)).promotion().value())
                .isEqualTo(16);
        assertThat(Forecast.of(SERIAL, Workloads.oneAge(2 * MB + Workload.OBJECT_BYTES))
                        .promotion()
                        .value())
                .isEqualTo(2);
    }

    @Test
    void aLoweredThresholdOutlivesItsCause() {
        assertThat(Forecast.of(SERIAL, Workloads.burst(2 * MB, true)).steps().subList(2, 5))
                .containsExactly(
                        new Forecast.Step(15, 3 * MB + 2 * KB, 0),
                        new Forecast.Step(1, 0, MB),
                        new Forecast.Step(15, 0, 0));
    }

    @Test
    void itEndsWhereTheOldGenerationIsFull() {
        Forecast forecast = Forecast.of(SERIAL.with("-XX:MaxTenuringThreshold=0"), Workloads.churn(9));
        assertThat(forecast.fillsOld()).isTrue();
        assertThat(forecast.steps()).hasSize(6);
    }

    @Test
    void eachCaseHasANameOfItsOwnAndAPredictionOrAReason() {
        for (Experiment experiment : Experiment.all()) {
            for (Collector collector : Heap.COLLECTORS) {
                assertThat(experiment.cases(Heap.pinned(collector)))
                        .allMatch(one -> one.prediction().value() != null
                                || one.prediction().why() != null)
                        .extracting(Case::name)
                        .isNotEmpty()
                        .doesNotHaveDuplicates();
            }
        }
    }
}
