package jvmlab.benchmarks;

import static jvmlab.benchmarks.Checks.require;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The settings that all benchmarks share, and the check that a fork really has them.
 *
 * <p>Each of JMH's three flag options replaces the same slot of {@code @Fork}. So the heap and the collector stand in
 * {@code jvmArgs}, which also keeps the host JVM's flags out; the flags of an on/off subclass stand in
 * {@code jvmArgsPrepend}; and {@code jvmArgsAppend} is left to the user.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgs = {
            "-Xms96m",
            "-Xmx96m",
            "-Xmn64m",
            PinnedBenchmark.PRE_TOUCH,
            PinnedBenchmark.COLLECTOR,
            PinnedBenchmark.EARLY_PROMOTION
        })
public abstract class PinnedBenchmark {
    public static final String PRE_TOUCH = "-XX:+AlwaysPreTouch";
    public static final String COLLECTOR = "-XX:+UseSerialGC";

    /** Otherwise the first 15 collections copy all that the JVM made while it started, which costs a tenth. */
    public static final String EARLY_PROMOTION = "-XX:MaxTenuringThreshold=1";

    private static final int FIRST_JDK_WITH_COMPILER_BLACKHOLES = 17;

    @Setup
    public final void checkFork() {
        // jvmlab reads the flags back itself, and its variants are meant to override these.
        if (System.getProperty("jvmlab.driver") != null) {
            return;
        }
        requireWorkingBlackholes();
        requireFlag(PRE_TOUCH, "page faults would be timed");
        for (String flag : getClass().getAnnotation(Fork.class).jvmArgsPrepend()) {
            if (!flag.equals(Fork.BLANK_ARGS)) {
                requireFlag(flag, "the result would stand under the wrong name");
            }
        }
    }

    /** JMH picks the kind of blackhole by what the host JVM can do, whichever JVM {@code -jvm} names. */
    private static void requireWorkingBlackholes() {
        int jdk = Integer.parseInt(
                System.getProperty("java.specification.version").replaceFirst("^1\\.", ""));
        require(
                jdk >= FIRST_JDK_WITH_COMPILER_BLACKHOLES || !Boolean.getBoolean("compilerBlackholesEnabled"),
                "JMH chose compiler blackholes, which this fork's JDK %s lacks, so results would be optimised away."
                        + " Start benchmarks.jar on that JDK, or put -Djmh.blackhole.autoDetect=false before -jar.",
                jdk);
    }

    private static void requireFlag(String flag, String consequence) {
        String[] setting = flag.replaceFirst("^-XX:\\+(.*)", "$1=true")
                .replaceFirst("^-XX:-(.*)", "$1=false")
                .replaceFirst("^-XX:", "")
                .split("=", 2);
        require(
                Checks.flag(setting[0]).equals(setting[1]),
                "%s is not in effect, so %s. Add flags with -jvmArgsAppend, not -jvmArgs or -jvmArgsPrepend, and see"
                        + " that neither they nor _JAVA_OPTIONS set %s.",
                flag,
                consequence,
                setting[0]);
    }
}
