package jvmlab.lab.bench.record;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The limits that a side must keep against its baseline. At least one of them is set.
 *
 * @param bound the highest ratio of times allowed, such as 1.05
 * @param bytes the largest rise in B/op allowed
 * @param ratios how many cells are held against it; it takes more to fail one of many
 */
public record Gate(@Nullable Double bound, @Nullable ByteLimit bytes, int ratios) {
    /** A change is large if it passes its limit by this share of the baseline: 20% is, where the limit is 5%. */
    public static final double LARGE = 0.15;

    public enum Outcome {
        PASS,
        FAIL,
        /** The cell may be within the limit or beyond it, but not by much. */
        OPEN,
        /** The cell may be far beyond the limit. */
        UNKNOWN;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What a limit makes of one side of a comparison. */
    public interface Check {
        Outcome outcome();

        /** Whether the side is beyond the limit, and only lacks the rounds that it takes to fail. */
        boolean awaitsConfirmation();

        /** Whether more rounds could change the outcome. */
        boolean isOpen();
    }

    public Gate over(int count) {
        return new Gate(bound, bytes, count);
    }

    /** Empty unless this gate limits time and the side has a ratio. */
    public Optional<TimeCheck> time(ComparisonRecord comparison, int side) {
        return comparison.ratio(side).isEmpty() ? Optional.empty() : time(comparison.ratios(side));
    }

    public Optional<TimeCheck> time(RatioEvidence ratio) {
        return Optional.ofNullable(bound).map(limit -> new TimeCheck(ratio, limit, Math.max(1, ratios)));
    }

    /** Empty unless this gate limits allocation. */
    public Optional<ByteCheck> allocation(ByteEvidence evidence) {
        return Optional.ofNullable(bytes).map(limit -> new ByteCheck(evidence, limit, Math.max(1, ratios)));
    }

    /** One for each limit that the side has the figures for. */
    public List<Check> checks(ComparisonRecord comparison, int side) {
        if (comparison.ratio(side).isEmpty()) {
            return List.of();
        }
        Stream<ByteCheck> allocation =
                bytes == null ? Stream.empty() : comparison.bytes(side).flatMap(this::allocation).stream();
        return Stream.<Check>concat(time(comparison, side).stream(), allocation).toList();
    }
}
