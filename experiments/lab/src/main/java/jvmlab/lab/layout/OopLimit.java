package jvmlab.lab.layout;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.FlagTable;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Scratch;
import org.jspecify.annotations.Nullable;

/**
 * How far the heap can grow before references take 8 bytes. A JVM was started at each limit and at 1 MB more.
 *
 * @param largestMb the largest {@code -Xmx} that keeps compressed oops; null if none does
 * @param encoding at that size, in the JVM's words
 * @param shift of a compressed reference, at that size
 * @param largestZeroBasedMb the largest at which decoding a reference adds no base; it depends on the OS too
 */
public record OopLimit(
        String collector,
        int alignment,
        @Nullable Long largestMb,
        @Nullable String encoding,
        @Nullable Integer shift,
        @Nullable Long largestZeroBasedMb) {

    private static final Pattern ENCODING =
            Pattern.compile("Compressed Oops mode: ([^:,\\r\\n]*[^:,\\s])(?:[^\\r\\n]*shift amount: (\\d+))?");
    private static final long SMALL_MB = 1_024;

    /** 2^32 compressed references, as megabytes for each byte of alignment. */
    private static final long REACH_MB = 4_096;

    /** What collectors are known to keep back, to try first. A wrong guess costs starts, and changes no answer. */
    private static final List<Long> RESERVES_MB = List.of(2L, 32L, 512L);

    private static final List<Long> BELOW_THE_HEAP_MB = List.of(2_048L);

    /** What a JVM that reserved a heap, and touched next to none of it, said about its references. */
    public record Start(
            boolean compressed,
            Collector collector,
            int alignment,
            @Nullable String encoding,
            @Nullable Integer shift) {
        boolean zeroBased() {
            return compressed && encoding != null && encoding.matches("(?i)32-bit|zero based");
        }
    }

    /** Throws {@link ProbeFailure} if a JVM does not start, as under a limit on address space. */
    public static OopLimit find(Jdk jdk, List<String> flags) {
        Map<Long, Start> starts = new HashMap<>();
        LongFunction<Start> at = megabytes -> starts.computeIfAbsent(megabytes, size -> start(jdk, flags, size));
        Start small = at.apply(SMALL_MB);
        String collector = small.collector().label();
        if (!small.compressed()) {
            return new OopLimit(collector, small.alignment(), null, null, null, null);
        }
        long reach = REACH_MB * small.alignment();
        long largest = largest(size -> at.apply(size).compressed(), reach, RESERVES_MB);
        Long zeroBased = small.zeroBased()
                ? Long.valueOf(largest(size -> at.apply(size).zeroBased(), reach, BELOW_THE_HEAP_MB))
                : null;
        Start atLimit = at.apply(largest);
        return new OopLimit(collector, small.alignment(), largest, atLimit.encoding(), atLimit.shift(), zeroBased);
    }

    /** The size at which {@code holds} was seen to be true, and false at one more. It holds at {@link #SMALL_MB}. */
    static long largest(LongPredicate holds, long reach, List<Long> likelyShortfalls) {
        var guesses = new ArrayDeque<Long>();
        likelyShortfalls.forEach(shortfall -> guesses.addAll(List.of(reach - shortfall, reach - shortfall + 1)));
        long yes = SMALL_MB;
        long no = 2 * reach;
        while (no - yes > 1) {
            long size = Optional.ofNullable(guesses.poll()).orElse((yes + no) / 2);
            if (size > yes && size < no) {
                if (holds.test(size)) {
                    yes = size;
                } else {
                    no = size;
                }
            }
        }
        if (no == 2 * reach) {
            throw new ProbeFailure("references were still compressed at " + yes + " MB, beyond what 32 bits reach");
        }
        return yes;
    }

    public static Start start(Jdk jdk, List<String> flags, long heapMb) {
        // Whatever the caller's flags say, the heap is only reserved.
        List<String> arguments = new ArrayList<>(Flags.merge(
                flags.stream()
                        .filter(flag -> !flag.matches("-Xmn.*|-XX:(Max|Min|SoftMax)(New|Heap)Size=.*|-XX:NewSize=.*"))
                        .toList(),
                List.of("-Xms16m", "-Xmx" + heapMb + "m", "-XX:-AlwaysPreTouch", "-XX:-UsePerfData", "-Xint")));
        arguments.addAll(
                jdk.feature() == 8
                        ? List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:+PrintCompressedOopsMode")
                        : List.of("-Xlog:gc+heap+coops=debug"));
        arguments.addAll(List.of("-XX:+PrintFlagsFinal", "-version"));
        Exit exit;
        try (Scratch folder = Scratch.create()) {
            exit = ChildJvm.run(jdk, arguments, folder.path(), Duration.ofMinutes(1));
        }
        if (!exit.ok()) {
            throw new ProbeFailure("with -Xmx" + heapMb + "m: " + exit.cause());
        }
        Map<String, String> inEffect = FlagTable.parse(exit.out());
        Matcher said = ENCODING.matcher(exit.out());
        boolean found = said.find();
        return new Start(
                "true".equals(inEffect.get("UseCompressedOops")),
                Collector.inUse(inEffect),
                Integer.parseInt(inEffect.getOrDefault("ObjectAlignmentInBytes", "8")),
                found ? said.group(1) : null,
                found ? Integer.valueOf(said.group(2) == null ? "0" : said.group(2)) : null);
    }
}
