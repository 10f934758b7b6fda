package jvmlab.lab.claims;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.Jdk;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The claims about allocation and layout answer for the user's flags, not for the defaults. */
class ObjectClaimsIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("jvmlab.lab.Lab#jdks")
    void flagsThatSwitchAMechanismOffRefuteItsClaim(Jdk jdk) {
        JsonNode claims = Lab.run(
                        folder,
                        "claims",
                        "tlab-default-on",
                        "scalar-replacement",
                        "align-8-bytes",
                        "--flags=-XX:+UseSerialGC -XX:-UseTLAB -XX:-EliminateAllocations -XX:ObjectAlignmentInBytes=16",
                        "--jdk",
                        jdk.home().toString(),
                        "--format=json")
                .assertExit(0)
                .json()
                .get("claims");
        assertThat(claims)
                .hasSize(3)
                .allSatisfy(claim -> assertThat(claim.get("verdict").asString())
                        .as(claim.toString())
                        .isEqualTo("refuted"));
    }
}
