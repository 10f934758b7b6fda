package jvmlab.lab.gclog;

import org.jspecify.annotations.Nullable;

/**
 * The parts of the heap around one collection. G1's unified log counts regions: they are given here in bytes, as count
 * times {@link JvmRun#regionBytes}.
 *
 * @param young eden and the occupied survivor space; so is its capacity, which leaves out the empty survivor space
 * @param eden logged by G1, and by Serial and Parallel from JDK 17. On G1 its capacity is the target for the next cycle
 * @param survivor the occupied survivor space; logged where eden is
 * @param old as logged, or else heap less young. Leaves out humongous regions where the log tells them apart
 * @param humongous G1's humongous regions, from JDK 9
 */
public record Spaces(
        @Nullable Space heap,
        @Nullable Space young,
        @Nullable Space eden,
        @Nullable Space survivor,
        @Nullable Space old,
        @Nullable Space humongous) {
    public static final Spaces UNKNOWN = new Spaces(null, null, null, null, null, null);
}
