package jvmlab.lab.claims;

import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import jvmlab.claim.Readings;
import jvmlab.lab.jvm.Exit;

/**
 * A JVM that has ended.
 *
 * @param folder its working folder, where a log with a relative name is
 * @param readings what its workload gave to {@link Readings#put}
 */
public record Run(Exit exit, Path folder, Map<String, String> readings) {
    private static final Pattern NO_START =
            Pattern.compile("Could not create the Java Virtual Machine|Error occurred during initialization of");

    /** Whether the JVM turned down its flags, and so never ran the workload. */
    public boolean refused() {
        return !exit.ok() && NO_START.matcher(exit.err() + exit.out()).find();
    }

    /** Whether it named this option as the reason. */
    public boolean refusedFor(String option) {
        return refused() && exit.cause().contains(option);
    }

    public String text(String name) {
        String value = readings.get(name);
        if (value == null) {
            throw new IllegalStateException("The workload gave no reading `" + name + "`.");
        }
        return value;
    }

    public long number(String name) {
        return Long.parseLong(text(name));
    }

    public boolean is(String name) {
        return Boolean.parseBoolean(text(name));
    }
}
