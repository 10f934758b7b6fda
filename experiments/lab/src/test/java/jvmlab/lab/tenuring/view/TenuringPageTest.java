package jvmlab.lab.tenuring.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jvmlab.lab.Json;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.Machine;
import jvmlab.lab.tenuring.ExperimentRecord;
import jvmlab.lab.tenuring.Forecast;
import jvmlab.lab.tenuring.Measure;
import jvmlab.lab.tenuring.Outcome;
import jvmlab.lab.tenuring.Pause;
import jvmlab.lab.tenuring.Prediction;
import jvmlab.lab.tenuring.Trace;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TenuringPageTest {
    private static final Prediction FIRST = new Prediction(1L, 0, List.of(new Forecast.Step(0, 0, 4096)), null);

    private static Outcome outcome(
            String name, Prediction prediction, @Nullable Long observed, int threshold, @Nullable String failure) {
        var pause = new Pause(false, "", threshold, List.of(), 0L, null, null, 4096L, true, 1.0);
        return new Outcome(
                name,
                "Serial",
                List.of(),
                List.of(),
                "the collection",
                Measure.Unit.COUNT,
                prediction,
                0,
                observed,
                new Trace(List.of(pause), false),
                failure,
                "logs/a.log");
    }

    private static final Page PAGE = TenuringPage.of(List.of(new ExperimentRecord(
            "ageing",
            1,
            "The rule.",
            false,
            new JdkBuild(17, "17.0.1", "vendor", "vm"),
            new Machine(null, 2, "amd64", "Linux"),
            List.of(
                    outcome("right", FIRST, 1L, 0, null),
                    outcome("wrong value", FIRST, 2L, 0, null),
                    outcome("wrong way", FIRST, 1L, 7, null),
                    outcome("unseen", FIRST, null, 0, null),
                    outcome("open", Prediction.none("It is a race."), 1L, 0, null),
                    outcome("crashed", FIRST, null, 0, "no memory")))));

    @Test
    void onlyTheRightValueByTheRightWayMatches() {
        JsonNode json = Json.MAPPER.valueToTree(PAGE.json());
        assertThat(json.get("experiments"))
                .extracting(row -> row.get("matches").toString())
                .containsExactly("true", "false", "false", "false", "null", "null");
        assertThat(Format.CSV.render(PAGE)).contains(",,,1,,not-predicted,");
    }

    @Test
    void theTextCountsEachKindApartAndGivesTheReasons() {
        assertThat(Format.TEXT.render(PAGE).replaceAll("\\s+", " "))
                .startsWith("1 of 4 predictions match the GC logs of JDK 17.")
                .contains("only observed: 1.", "FAILED to run: 1.", "open Serial none 1 no prediction", "It is a race.")
                .contains("DIFFERS, from collection 1: wrong way (Serial, JDK 17)", "no memory")
                .contains("Collection by collection: wrong value");
    }
}
