package jvmlab.lab.layout;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.results.Machine;
import jvmlab.lab.results.Status;
import org.jspecify.annotations.Nullable;

/**
 * The stored record: one request on one JDK.
 *
 * @param subject what the user named; null for the specimens
 * @param flags the user's, in every mode
 * @param failures one line for each JVM that gave no answer
 */
public record LayoutRun(
        JdkBuild jdk,
        Machine machine,
        @Nullable String subject,
        List<String> flags,
        List<InMode> modes,
        List<MarkWords> markWords,
        List<OopLimit> oopLimits,
        List<String> notes,
        List<String> failures) {

    /**
     * The answer in one mode.
     *
     * @param reason why there is no inspection
     * @param flags of the mode; null if they are its usual ones
     */
    public record InMode(
            Mode mode,
            Status status,
            @Nullable String reason,
            @Nullable Inspection inspection,
            @Nullable List<String> flags) {
        public List<String> flagsOver(List<String> given) {
            return Flags.merge(given, Objects.requireNonNullElse(flags, mode.flags()));
        }
    }

    public List<Inspection> inspections() {
        return modes.stream()
                .flatMap(mode -> Stream.ofNullable(mode.inspection()))
                .toList();
    }

    /** The other modes whose headers, references and alignment are those of the default mode. */
    public List<Mode> sameAsDefault() {
        Map<Mode, Geometry> geometries = new EnumMap<>(Mode.class);
        modes.forEach(answer -> Stream.ofNullable(answer.inspection())
                .forEach(found -> geometries.put(answer.mode(), found.geometry())));
        Geometry usual = geometries.remove(Mode.DEFAULT);
        geometries.remove(Mode.NO_COMPACT_HEADERS);
        geometries.values().removeIf(geometry -> !geometry.equals(usual));
        return List.copyOf(geometries.keySet());
    }

    /** Whether the user has all that they asked for. A jar may hold classes whose optional libraries are absent. */
    public boolean complete() {
        return failures.isEmpty()
                && markWords.stream().allMatch(MarkWords::agree)
                && inspections().stream()
                        .allMatch(inspection -> inspection.skipped().stream()
                                .filter(skipped -> skipped.reason() != Skipped.Reason.ABSTRACT)
                                .noneMatch(skipped ->
                                        skipped.named() || inspection.layouts().isEmpty()));
    }
}
