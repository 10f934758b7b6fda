package jvmlab.lab.claims;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The claims about generations and promotion answer for the user's configuration. */
class PromotionFlagsIT {
    private static final Jdk NEWEST = Lab.jdks().get(Lab.jdks().size() - 1);

    @Test
    void tuningTurnsVerdicts(@TempDir Path folder) {
        assertVerdicts(
                folder,
                "-XX:+UseSerialGC -XX:-UseTLAB -XX:NewRatio=3 -XX:TargetSurvivorRatio=90 -XX:-UseAdaptiveSizePolicy"
                        + " -XX:+DisableExplicitGC",
                Map.of(
                        "pretenure-size", "holds",
                        "old-young-2-to-1", "refuted",
                        "eden-survivor-8-1-1", "holds",
                        "dynamic-age-half", "refuted",
                        "adaptive-size-moves-ratio", "refuted"));
    }

    @Test
    void aConcurrentCollectorLetsThreadsRunAndHasNoEden(@TempDir Path folder) {
        assumeTrue(Collector.Z.availableOn(NEWEST));
        assertVerdicts(
                folder,
                String.join(" ", Collector.Z.flags()),
                Map.of("gc-stops-the-world", "refuted", "new-objects-in-eden", "not-applicable"));
    }

    private static void assertVerdicts(Path folder, String flags, Map<String, String> expected) {
        List<String> arguments = new ArrayList<>(
                List.of("claims", "--jdk", NEWEST.home().toString(), "--flags=" + flags, "--format", "json"));
        arguments.addAll(expected.keySet());
        Lab.Result result = Lab.run(folder, arguments.toArray(String[]::new)).assertExit(0);
        Map<String, String> verdicts = new HashMap<>();
        result.json()
                .get("claims")
                .forEach(claim -> verdicts.put(
                        claim.get("id").asString(), claim.get("verdict").asString()));
        assertThat(verdicts).as(result.out()).isEqualTo(expected);
    }
}
