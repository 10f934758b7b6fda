package jvmlab.lab.layout.heap;

import static java.util.stream.Collectors.toMap;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.layout.Mode;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.results.Machine;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/**
 * The stored record: one heap on one JDK.
 *
 * @param subject the file or the process
 * @param origin how the JVM that had the heap laid objects out; null if that is not known
 * @param nearSteps in the mode of {@link #baseline}, the largest saving first
 */
public record HeapRun(
        JdkBuild jdk,
        Machine machine,
        String subject,
        List<String> flags,
        Census.@Nullable Widths origin,
        List<InMode> modes,
        List<NearStep> nearSteps,
        List<String> notes) {

    /**
     * The heap in one mode.
     *
     * @param reason why it has no classes
     * @param waste null for a histogram
     * @param classes the largest first. Those of one name are taken together.
     */
    public record InMode(
            Mode mode,
            List<String> flags,
            Status status,
            @Nullable String reason,
            Census.@Nullable Widths widths,
            @Nullable Waste waste,
            List<Part> classes) {
        public ByteRange bytes() {
            return classes.stream().map(Part::bytes).reduce(ByteRange.of(0), ByteRange::plus);
        }
    }

    public record Part(String name, long instances, ByteRange bytes) {
        /** One for each name, the largest first. */
        static List<Part> merged(List<Part> parts) {
            return parts.stream()
                    .filter(part -> part.instances > 0)
                    .collect(toMap(
                            Part::name,
                            part -> part,
                            (one, other) ->
                                    new Part(one.name, one.instances + other.instances, one.bytes.plus(other.bytes))))
                    .values()
                    .stream()
                    .sorted(Comparator.comparingLong((Part part) -> -part.bytes.high())
                            .thenComparing(Part::name))
                    .toList();
        }
    }

    /** Bytes that hold no field and no element. The header of an array includes its length. */
    public record Waste(long headers, long padding) {}

    /** A class whose objects would each be {@code step} bytes smaller if its fields took {@code over} bytes less. */
    public record NearStep(String name, long instances, long size, long over, int step) {
        public long saving() {
            return instances * step;
        }
    }

    /** The first mode that lays objects out like this. */
    public Optional<InMode> with(int header, int reference, int alignment) {
        return modes.stream()
                .filter(mode -> new Census.Widths(header, reference, alignment).equals(mode.widths()))
                .findFirst();
    }

    /** What the other modes are held against: the heap's own mode if that was measured, or else the first one. */
    public Optional<InMode> baseline() {
        return baseline(modes, origin);
    }

    static Optional<InMode> baseline(List<InMode> modes, Census.@Nullable Widths origin) {
        List<InMode> measured =
                modes.stream().filter(mode -> mode.widths() != null).toList();
        return measured.stream()
                .filter(mode -> Objects.equals(mode.widths(), origin))
                .findFirst()
                .or(() -> measured.stream().findFirst());
    }
}
