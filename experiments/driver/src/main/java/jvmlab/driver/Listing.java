package jvmlab.driver;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import jvmlab.driver.api.Message;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Tells the lab which JMH the jar has, and what the annotations of its benchmarks say. */
final class Listing {
    private Listing() {}

    static void list(Consumer<Message> lab) throws IOException {
        try (InputStream resource = Listing.class.getResourceAsStream("/jmh.properties")) {
            if (resource == null) {
                return;
            }
            Properties properties = new Properties();
            properties.load(resource);
            lab.accept(new Message("jmh").with("version", properties.getProperty("jmh.version", "0")));
        }
        if (Listing.class.getResource("/META-INF/BenchmarkList") != null) {
            Entries.list(lab);
        }
    }

    /** A class of its own, so that JMH's classes are loaded only once the jar is known to have them. */
    private static final class Entries {
        static void list(Consumer<Message> lab) {
            for (BenchmarkListEntry entry : BenchmarkList.defaultList()
                    .getAll(
                            OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
                            Collections.emptyList())) {
                Arrays.stream(Mode.values())
                        .filter(mode -> mode != Mode.All && (entry.getMode() == mode || entry.getMode() == Mode.All))
                        .forEach(mode -> lab.accept(describe(entry, mode)));
            }
        }

        private static Message describe(BenchmarkListEntry entry, Mode mode) {

            Message message = new Message("benchmark")
                    .with("name", entry.getUsername())
                    .with("mode", mode.shortLabel())
                    .with("entry", entry.toLine())
                    .with("threads", entry.getThreads().orElse(Defaults.THREADS))
                    .with(
                            "iterationMillis",
                            entry.getMeasurementTime()
                                    .orElse(Defaults.MEASUREMENT_TIME)
                                    .convertTo(TimeUnit.MILLISECONDS))
                    .with(
                            "timeUnit",
                            entry.getTimeUnit().orElse(Defaults.OUTPUT_TIMEUNIT).name())
                    .with("groupSize", Arrays.stream(entry.getThreadGroups()).sum())
                    .with("batchSize", entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE));
            message.withAll("jvmArgsPrepend", entry.getJvmArgsPrepend().orElse(Collections.emptyList()))
                    .withAll("jvmArgs", entry.getJvmArgs().orElse(Collections.emptyList()))
                    .withAll("jvmArgsAppend", entry.getJvmArgsAppend().orElse(Collections.emptyList()));
            entry.getParams()
                    .orElse(Collections.emptyMap())
                    .forEach((name, values) -> message.withEntry("param", name, (Object[]) values));
            if (entry.getTimeout().hasValue()) {
                message.with("timeoutMillis", entry.getTimeout().get().convertTo(TimeUnit.MILLISECONDS));
            }
            if (entry.getJvm().hasValue()) {
                message.with("jvm", entry.getJvm().get());
            }
            return message;
        }
    }
}
