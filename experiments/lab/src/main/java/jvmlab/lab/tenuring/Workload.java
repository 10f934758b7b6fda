package jvmlab.lab.tenuring;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A script for the probe {@link #MAIN}: which cohorts to keep and drop between collections. */
public record Workload(List<Step> steps) {
    /** Named from below {@code jvmlab.probes}. */
    public static final String MAIN = "tenuring.Cohorts";

    /** Small, so that the collectors' copy buffers are filled with little left over. */
    public static final int OBJECT_BYTES = 128;

    public sealed interface Step {
        String argument();
    }

    public record Keep(long objects, long objectBytes) implements Step {
        public long bytes() {
            return objects * objectBytes;
        }

        @Override
        public String argument() {
            return "keep " + objects + " " + objectBytes;
        }
    }

    public record Drop() implements Step {
        @Override
        public String argument() {
            return "drop";
        }
    }

    public record Collect(int times) implements Step {
        @Override
        public String argument() {
            return "collect " + times;
        }
    }

    public record Full() implements Step {
        @Override
        public String argument() {
            return "full";
        }
    }

    public static Workload start() {
        return new Workload(List.of());
    }

    /** Allocates a cohort of small objects; {@code bytes} is rounded down to a whole number of them. */
    public Workload keep(long bytes) {
        return keep(bytes / OBJECT_BYTES, OBJECT_BYTES);
    }

    /** Allocates a cohort of arrays. Their size includes the header, and is a multiple of 8. */
    public Workload keep(long objects, long objectBytes) {
        return then(new Keep(objects, objectBytes));
    }

    /** Lets go of the newest cohort. */
    public Workload drop() {
        return then(new Drop());
    }

    /** Allocates garbage until this many more collections have run. */
    public Workload collect(int times) {
        return then(new Collect(times));
    }

    /** Calls {@code System.gc()}. */
    public Workload full() {
        return then(new Full());
    }

    /** Runs the steps so far this many times in all. */
    public Workload times(int times) {
        return new Workload(
                Collections.nCopies(times, steps).stream().flatMap(List::stream).toList());
    }

    public Workload then(Workload next) {
        return new Workload(Stream.concat(steps.stream(), next.steps.stream()).toList());
    }

    private Workload then(Step step) {
        return then(new Workload(List.of(step)));
    }

    public Keep firstCohort() {
        if (steps.get(0) instanceof Keep cohort) {
            return cohort;
        }
        throw new IllegalStateException("The workload does not start with a cohort: " + arguments());
    }

    public List<String> arguments() {
        return steps.stream().map(Step::argument).toList();
    }
}
