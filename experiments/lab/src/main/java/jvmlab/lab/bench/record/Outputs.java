package jvmlab.lab.bench.record;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a cell has left beside its scores. Each file is named by its path from the run folder.
 *
 * @param printed the file with what one of its forks printed; null if none printed anything
 */
public record Outputs(@Nullable String printed, List<Profile> profiles) {
    static final Outputs NONE = new Outputs(null, List.of());

    /**
     * One fork under one of JMH's profilers.
     *
     * @param profiler as it was given, with its options
     * @param log all that JMH printed
     * @param failure why it has no results
     */
    public record Profile(
            String profiler, String log, @Nullable String failure, Map<String, Metric> metrics) {}

    public record Metric(double score, String unit) {}

    public Outputs withPrinted(String file) {
        return new Outputs(file, profiles);
    }

    /** In place of an earlier one of the same profiler. */
    public Outputs with(Profile profile) {
        return new Outputs(
                printed,
                Stream.concat(
                                profiles.stream().filter(old -> !old.profiler().equals(profile.profiler())),
                                Stream.of(profile))
                        .toList());
    }

    /** Whether this profiler has run, and did not fail. */
    public boolean has(String profiler) {
        return profiles.stream().anyMatch(profile -> profile.profiler().equals(profiler) && profile.failure() == null);
    }
}
