package jvmlab.lab.jvm;

import java.util.Arrays;
import java.util.List;

/** What {@code jvmlab jdks} says of a JDK. */
public record InstalledJdk(
        int jdk, String version, String vendor, String home, String defaultCollector, List<String> collectors) {
    public static InstalledJdk of(Jdk jdk) {
        return new InstalledJdk(
                jdk.feature(),
                jdk.build().version(),
                jdk.build().vendor(),
                jdk.home().toString(),
                Collector.inUse(jdk.defaults()).label(),
                Arrays.stream(Collector.values())
                        .filter(collector -> collector.availableOn(jdk))
                        .map(Collector::label)
                        .toList());
    }
}
