package jvmlab.lab.jvm;

import java.util.stream.Stream;

/**
 * What a record may say about a JDK: its build, not its place on disk.
 *
 * @param feature 8, 11, 17 ...
 * @param version the full runtime version, such as 17.0.15+6
 */
public record JdkBuild(int feature, String version, String vendor, String vm) {
    /** Its feature number, or its version where one of the others is another build with that number. */
    public String labelAmong(Stream<JdkBuild> others) {
        return others.anyMatch(other -> other.feature == feature && !other.equals(this))
                ? version
                : String.valueOf(feature);
    }
}
