package jvmlab.lab.bench.record;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import jvmlab.lab.stats.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * One of the results that JMH gives beside a benchmark's score, from the steady part of one fork.
 *
 * @param score in the cell's unit, or the sum for events; null for the time of something that never happened
 * @param count of the method's operations, or what the counter counted
 * @param iterations of JMH in which it was counted
 * @param samples of a method in sample mode
 */
public record Secondary(
        Kind kind,
        @Nullable Double score,
        double count,
        long iterations,
        @Nullable Histogram samples) {
    public enum Kind {
        /** One method of a {@code @Group}. */
        METHOD,
        /** One of the {@code @AuxCounters}, of either type. */
        OPERATIONS,
        EVENTS,
        /** A figure of one of JMH's profilers, from a fork of its own. */
        PROFILER;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
