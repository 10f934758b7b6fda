package jvmlab.lab.tenuring;

import java.util.List;
import java.util.Optional;
import jvmlab.lab.gclog.AgeTable;
import jvmlab.lab.gclog.GcEvent;
import jvmlab.lab.gclog.Space;
import jvmlab.lab.gclog.Threshold;
import org.jspecify.annotations.Nullable;

/**
 * A young or full collection as its log shows it. What the log does not show is null.
 *
 * @param threshold the one in force during it
 * @param ages the bytes that it left in the survivor space, from age 1
 * @param survivorBytes the sum of those or, without an age table, the use of the young generation afterwards
 * @param edenBytes what it found in eden
 * @param directBytes allocated in the old generation since the collection before
 * @param promotedExact false where {@code promotedBytes} is estimated from G1's regions
 */
public record Pause(
        boolean full,
        String cause,
        @Nullable Integer threshold,
        @Nullable List<Long> ages,
        @Nullable Long survivorBytes,
        @Nullable Long edenBytes,
        @Nullable Long directBytes,
        @Nullable Long promotedBytes,
        boolean promotedExact,
        @Nullable Double millis) {

    static Pause of(GcEvent event) {
        Optional<AgeTable> ages = Optional.ofNullable(event.tenuring().ages());
        Optional<Space> young = Optional.ofNullable(event.spaces().young())
                // G1 counts whole regions, which says little about the bytes in them.
                .filter(space -> !event.run().collector().followsRule());
        return new Pause(
                event.kind() == GcEvent.Kind.FULL,
                event.cause(),
                Optional.ofNullable(event.tenuring().applied())
                        .map(Threshold::age)
                        .orElse(null),
                ages.map(AgeTable::toList).orElse(null),
                ages.map(AgeTable::total).or(() -> young.map(Space::after)).orElse(null),
                event.flow().edenBytes(),
                event.flow().directBytes(),
                event.flow().promotedBytes(),
                event.flow().promotedExact(),
                event.pauseMillis());
    }

    /** The survivors that it left with this age or a higher one; empty without an age table. */
    public Optional<Long> bytesFromAge(int age) {
        return Optional.ofNullable(ages)
                .map(table -> table.stream()
                        .skip(Math.min(age, AgeTable.MAX_AGE) - 1L)
                        .mapToLong(Long::longValue)
                        .sum());
    }
}
