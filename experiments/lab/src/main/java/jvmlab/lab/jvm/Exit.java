package jvmlab.lab.jvm;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jvmlab.lab.Secrets;

/** How a child JVM ended, and what it printed. */
public record Exit(int code, String out, String err, boolean timedOut) {
    private static final Pattern NOISE = Pattern.compile("Error: (Could not create the Java|A fatal exception has).*"
            + "|Error occurred during initialization of VM|#?|at .*|\\.\\.\\. \\d+ more");

    private static final Pattern ABOUT_JMH =
            Pattern.compile("WARNING: .*(sun\\.misc\\.Unsafe|org\\.openjdk\\.jmh|[Ii]llegal.(reflective )?access).*");

    /** Whether a line is one of the warnings that a JDK gives in every fork, because JMH uses its internals. */
    public static boolean isUsualWarning(String line) {
        return ABOUT_JMH.matcher(line).matches();
    }

    public boolean ok() {
        return code == 0 && !timedOut;
    }

    /** Why it failed, in one line. */
    public String cause() {
        if (timedOut) {
            return "it did not end in time and was stopped";
        }
        String said = (err + "\n" + out)
                .lines()
                .map(String::strip)
                .filter(line -> !NOISE.matcher(line).matches() && !isUsualWarning(line))
                .limit(2)
                .collect(Collectors.joining("; "));
        return said.isEmpty() ? "exit code " + code : Secrets.maskEchoes(said);
    }
}
