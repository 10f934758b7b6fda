package jvmlab.lab.jvm;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jvmlab.lab.results.Machine;

/** Finds out what the machine is that jvmlab runs on. */
public final class ThisMachine {
    /** Linux has no "model name" for most CPUs other than x86. On ARM, the numbers of maker and part take its place. */
    private static final List<String> NAMING_FIELDS = List.of("CPU implementer", "CPU part", "cpu", "uarch");

    private ThisMachine() {}

    public static Machine describe() {
        return new Machine(
                cpu().orElse(System.getenv("PROCESSOR_IDENTIFIER")),
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.arch"),
                System.getProperty("os.name") + " "
                        + System.getProperty("os.version").replaceFirst("-.*", ""));
    }

    /** The memory of the machine, or the limit of the container. */
    public static long memoryBytes() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    }

    private static Optional<String> cpu() {
        try {
            return cpuIn(Files.readAllLines(Path.of("/proc/cpuinfo")));
        } catch (IOException notLinux) {
            return ChildJvm.ask("sysctl", "-n", "machdep.cpu.brand_string");
        }
    }

    /** From the lines of Linux's /proc/cpuinfo. */
    static Optional<String> cpuIn(List<String> lines) {
        Map<String, Set<String>> fields = new HashMap<>();
        for (String line : lines) {
            String[] field = line.split(":", 2);
            if (field.length == 2) {
                fields.computeIfAbsent(field[0].strip(), name -> new LinkedHashSet<>())
                        .add(field[1].strip());
            }
        }
        if (fields.containsKey("model name") && !fields.containsKey("CPU part")) {
            return fields.get("model name").stream().findFirst();
        }
        return NAMING_FIELDS.stream()
                .filter(fields::containsKey)
                .map(name -> name + " " + String.join("+", fields.getOrDefault(name, Set.of())))
                .reduce((one, other) -> one + " " + other);
    }
}
