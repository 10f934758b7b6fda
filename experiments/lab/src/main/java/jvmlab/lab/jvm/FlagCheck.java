package jvmlab.lab.jvm;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.InputException;
import jvmlab.lab.JvmSize;
import jvmlab.lab.NativeText;
import jvmlab.lab.Spelling;

/** Decides, before anything is measured, whether a JDK will really run with some flags. */
public final class FlagCheck {
    private static final Pattern XX = Pattern.compile("-XX:([+-]?)([^=]*)(?:=(.*))?", Pattern.DOTALL);
    private static final Pattern LACKS = Pattern.compile("not supported|must be enabled via|no longer (a )?supported"
            + "|Unrecognized option: (--(add-|enable-|patch-|illegal-|sun-misc)|-Xlog:|-Xoss)");

    /** A JVM rounds sizes to its alignment; further off than this, it has overruled the flag. */
    private static final double ROUNDING = 0.25;

    private FlagCheck() {}

    /**
     * Why {@code jdk} cannot run with these flags, or empty if it can.
     *
     * @throws InputException if a flag is wrong on any JDK: misspelt, malformed or out of range
     */
    public static Optional<String> unsupported(Jdk jdk, List<String> flags) {
        try (Scratch folder = Scratch.create()) {
            return unsupported(jdk, flags, flags, folder.path());
        }
    }

    /**
     * The same, for flags that may name files in {@code folder}.
     *
     * @param vital those of them that are the point of the run. The JVM may ignore or overrule the others.
     */
    public static Optional<String> unsupported(Jdk jdk, List<String> flags, List<String> vital, Path folder) {
        if (flags.isEmpty()) {
            return Optional.empty();
        }
        requireWellFormed(jdk, vital);
        Exit exit = FlagTable.print(jdk.java(), flags, folder);
        if (exit.ok()) {
            Map<String, String> table = new LinkedHashMap<>(FlagTable.parse(exit.out()));
            table.remove("AlwaysPreTouch"); // FlagTable overrides it.
            Optional<String> dropped = vital.stream()
                    .filter(flag -> (exit.err() + exit.out()).matches(ignoredWarning(flag)) || lacks(jdk, flag))
                    .findFirst();
            return dropped.map(flag -> jdk + " ignores " + flag)
                    .or(() -> overruled(jdk, vital, table))
                    .or(() -> meantForC2(jdk, vital, exit.out()));
        }
        requireWellFormed(jdk, flags);
        Optional<String> absent =
                flags.stream().filter(flag -> lacks(jdk, flag)).findFirst();
        if (absent.isPresent()) {
            return Optional.of(jdk + " has no " + absent.get());
        }
        if (LACKS.matcher(exit.cause()).find()) {
            return Optional.of(jdk + " refuses it: " + exit.cause());
        }
        throw new InputException(jdk + " does not start with `" + Flags.join(flags) + "`: " + exit.cause());
    }

    /** With Graal as the JIT compiler, a flag of C2 is accepted and reads back as set, but does nothing. */
    static Optional<String> meantForC2(Jdk jdk, List<String> flags, String flagTable) {
        Set<String> ofC2 = FlagTable.readByC2(flagTable);
        return flags.stream()
                .filter(flag -> ofC2.contains(Flags.setting(flag)))
                .findFirst()
                .filter(flag -> "true".equals(FlagTable.parse(flagTable).get("UseJVMCICompiler")))
                .map(flag -> jdk + " compiles with Graal, which ignores C2's " + flag
                        + ". Add -XX:-UseJVMCICompiler to measure C2");
    }

    /** The first flag that the values read back from a JVM contradict. Of two settings of one flag the last counts. */
    public static Optional<String> overruled(Jdk jdk, List<String> flags, Map<String, String> inEffect) {
        Map<String, String> wanted = new LinkedHashMap<>();
        for (String flag : flags) {
            Matcher xx = XX.matcher(flag);
            if (xx.matches() && !xx.group(2).startsWith("Unlock")) {
                wanted.put(
                        xx.group(2),
                        xx.group(3) != null
                                ? xx.group(3)
                                : String.valueOf(xx.group(1).equals("+")));
            }
        }
        return wanted.entrySet().stream()
                .filter(flag -> differs(flag.getValue(), inEffect.getOrDefault(flag.getKey(), flag.getValue())))
                .map(flag -> jdk + " overrules " + flag.getKey() + "=" + flag.getValue() + " and runs with "
                        + inEffect.get(flag.getKey()))
                .findFirst();
    }

    private static boolean differs(String wanted, String actual) {
        if (actual.equals("true") || actual.equals("false")) {
            return !actual.equals(wanted);
        }
        double asked = JvmSize.parse(wanted);
        // Zero commonly means "choose for me".
        return asked != 0 && Math.abs(JvmSize.parse(actual) - asked) > ROUNDING * asked;
    }

    private static String ignoredWarning(String flag) {
        Matcher xx = XX.matcher(flag);
        return "(?s).*[Ii]gnoring option " + Pattern.quote(xx.matches() ? xx.group(2) : flag) + "\\b.*";
    }

    private static boolean lacks(Jdk jdk, String flag) {
        Matcher xx = XX.matcher(flag);
        return xx.matches() && !jdk.hasFlag(xx.group(2)) && !isOptionFile(xx.group(2));
    }

    /** HotSpot handles these two while it parses its arguments, and lists neither in its table of flags. */
    private static boolean isOptionFile(String name) {
        return name.equals("Flags") || name.equals("VMOptionsFile");
    }

    private static void requireWellFormed(Jdk jdk, List<String> flags) {
        Map<String, Boolean> known = FlagCatalogue.with(jdk);
        for (String flag : flags) {
            NativeText.require("The flag", flag);
            if (!flag.startsWith("-")) {
                throw new InputException("`" + flag + "` is not a JVM flag: a flag starts with a dash.");
            }
            Matcher xx = XX.matcher(flag.replaceFirst("^-(?i:xx):?", "-XX:").replaceFirst("^(-XX:Start\\w+):", "$1="));
            if (!xx.matches() || isOptionFile(xx.group(2))) {
                continue;
            }
            String name = known.containsKey(xx.group(2)) ? xx.group(2) : Spelling.nearest(xx.group(2), known.keySet());
            String value = xx.group(3);
            boolean off = xx.group(1).equals("-") || "false".equals(value);
            String right = Boolean.TRUE.equals(known.get(name))
                    ? "-XX:" + (off ? "-" : "+") + name
                    : "-XX:" + name + "=" + (value == null ? "VALUE" : value);
            if (!right.equals(flag) && !(name.equals("StartFlightRecording") && flag.startsWith("-XX:" + name))) {
                throw new InputException(flag + " is not a HotSpot flag. Did you mean " + right + "?");
            }
        }
    }
}
