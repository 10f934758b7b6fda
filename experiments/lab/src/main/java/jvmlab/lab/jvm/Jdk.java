package jvmlab.lab.jvm;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jvmlab.lab.InputException;

/**
 * An installed HotSpot JDK.
 *
 * @param defaults every -XX flag that it has, with the value that it takes when none is given
 */
public record Jdk(Path home, JdkBuild build, Map<String, String> defaults) {
    private static final Pattern PROPERTY = Pattern.compile("^ +(java\\.[\\w.]+) = (.*)$", Pattern.MULTILINE);
    private static final int OLDEST = 8;

    /** Asks the JVM in {@code home} what it is, and refuses one that jvmlab cannot measure. */
    static Jdk at(Path home) {
        if (!Files.isExecutable(launcher(home))) {
            throw new InputException(home + " is not a JDK: it has no bin/java. `jvmlab jdks` lists the JDKs found.");
        }
        Exit exit = FlagTable.print(launcher(home), List.of("-XshowSettings:properties"));
        Map<String, String> properties = PROPERTY.matcher(exit.err())
                .results()
                .collect(Collectors.toMap(m -> m.group(1), m -> m.group(2), (first, second) -> first));
        String vm = properties.get("java.vm.name");
        String specification = properties.get("java.specification.version");
        if (vm == null || specification == null) {
            throw new InputException("The JVM in " + home + " does not start: " + exit.cause());
        }
        Map<String, String> defaults = FlagTable.parse(exit.out());
        if (!(vm.contains("HotSpot") || vm.startsWith("OpenJDK")) || !defaults.containsKey("UseTLAB")) {
            throw new InputException(
                    "The JVM in " + home + " is " + vm + ". jvmlab measures HotSpot only; choose one with --jdk.");
        }
        int feature = Integer.parseInt(specification.replaceFirst("^1\\.", ""));
        if (feature < OLDEST) {
            throw new InputException("The JDK in " + home + " is version " + feature + ". jvmlab needs 8 or later.");
        }
        String version = properties.getOrDefault("java.runtime.version", specification);
        String vendor = properties.getOrDefault("java.vendor", "unknown");
        return new Jdk(home, new JdkBuild(feature, version, vendor, vm), defaults);
    }

    static Path launcher(Path home) {
        return home.resolve("bin").resolve(System.getProperty("os.name").startsWith("Windows") ? "java.exe" : "java");
    }

    public Path java() {
        return launcher(home);
    }

    public int feature() {
        return build.feature();
    }

    public boolean hasFlag(String name) {
        return defaults.containsKey(name);
    }

    @Override
    public String toString() {
        return "JDK " + feature();
    }
}
