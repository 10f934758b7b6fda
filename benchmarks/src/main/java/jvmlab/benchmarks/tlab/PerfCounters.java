package jvmlab.benchmarks.tlab;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's own performance counters, the ones that jstat shows. The JDK's reader for them is closed to applications
 * since JDK 9, so this maps the file that HotSpot publishes them in.
 */
final class PerfCounters {
    // Offsets in the file's prologue, and then in each entry.
    private static final int FIRST_ENTRY = 24;
    private static final int ENTRY_COUNT = 28;
    private static final int NAME_OFFSET = 4;
    private static final int DATA_OFFSET = 16;

    private final ByteBuffer memory;
    private final Map<String, Integer> positions = new HashMap<>();

    private PerfCounters(ByteBuffer memory) {
        this.memory = memory.order(ByteOrder.nativeOrder());
        int entry = memory.getInt(FIRST_ENTRY);
        for (int left = memory.getInt(ENTRY_COUNT); left > 0; left--) {
            StringBuilder name = new StringBuilder();
            for (int at = entry + memory.getInt(entry + NAME_OFFSET); memory.get(at) != 0; at++) {
                name.append((char) memory.get(at));
            }
            positions.put(name.toString(), entry + memory.getInt(entry + DATA_OFFSET));
            entry += memory.getInt(entry);
        }
    }

    /** Null where the JVM publishes none, as under {@code -XX:+PerfDisableSharedMem}. */
    static @Nullable PerfCounters ofThisJvm() throws IOException {
        String pid = ManagementFactory.getRuntimeMXBean().getName().replaceFirst("@.*", "");
        // HotSpot uses the system's temporary folder, whatever java.io.tmpdir says.
        for (String folder : new String[] {"/tmp", System.getenv("TMPDIR"), System.getenv("TMP")}) {
            if (folder != null) {
                Path file = Paths.get(folder, "hsperfdata_" + System.getProperty("user.name"), pid);
                if (Files.isReadable(file)) {
                    try (FileChannel channel = FileChannel.open(file)) {
                        return new PerfCounters(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
                    }
                }
            }
        }
        return null;
    }

    /** 0 for a counter that this JDK lacks. */
    long get(String name) {
        Integer position = positions.get(name);
        return position == null ? 0 : memory.getLong(position);
    }
}
