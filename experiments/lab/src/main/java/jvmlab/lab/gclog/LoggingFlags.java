package jvmlab.lab.gclog;

import java.util.List;

/** The flags that make a JVM write a log with all that the analysis uses. */
public final class LoggingFlags {
    private LoggingFlags() {}

    /** For a JDK's feature number. The file's name is relative to the JVM's working folder, and has no colon. */
    public static List<String> of(int jdk, String file) {
        return jdk <= 8
                ? List.of(
                        "-Xloggc:" + file,
                        "-XX:+PrintGCDetails",
                        "-XX:+PrintGCDateStamps",
                        "-XX:+PrintTenuringDistribution")
                : List.of("-Xlog:gc*,gc+age=trace:file=" + file + ":time,uptime,level,tags");
    }
}
