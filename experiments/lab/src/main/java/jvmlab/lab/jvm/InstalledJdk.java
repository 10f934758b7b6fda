package jvmlab.lab.jvm;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** What {@code jvmlab jdks} says of a JDK. */
public record InstalledJdk(
        int jdk, String version, String vendor, String home, String defaultCollector, List<String> collectors) {
    /** As one line, which {@link #parse} reads. */
    static String describe(Jdk jdk) {
        return String.join(
                "\t",
                String.valueOf(jdk.feature()),
                jdk.build().version(),
                jdk.build().vendor(),
                Collector.inUse(jdk.defaults()).label(),
                Arrays.stream(Collector.values())
                        .filter(collector -> collector.availableOn(jdk))
                        .map(Collector::label)
                        .collect(Collectors.joining(" ")));
    }

    static InstalledJdk parse(Path home, String line) {
        String[] fields = line.split("\t", -1);
        return new InstalledJdk(
                Integer.parseInt(fields[0]),
                fields[1],
                fields[2],
                home.toString(),
                fields[3],
                List.of(fields[4].split(" ", -1)));
    }
}
