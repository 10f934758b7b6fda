package jvmlab.lab.tenuring;

import java.util.Comparator;
import java.util.List;
import jvmlab.lab.Discovery;
import jvmlab.lab.InputException;
import jvmlab.lab.Spelling;

/** A rule of the collectors, and the cases that put it to the test. */
public interface Experiment {
    /** What a user types to run it. */
    String name();

    /** Its place in the output, lowest first. */
    int position();

    /** The rule from which the predictions follow, for the reader of the results. */
    String rule();

    /** The cases for one collector, as variations of its pinned heap. */
    List<Case> cases(Heap heap);

    /** Whether its pause times are of interest, so that its JVMs must run one at a time. */
    default boolean timed() {
        return false;
    }

    static List<Experiment> all() {
        return Discovery.all(Experiment.class).stream()
                .sorted(Comparator.comparingInt(Experiment::position))
                .toList();
    }

    /** Those with these names, or all if there are no names. */
    static List<Experiment> named(List<String> names) {
        List<Experiment> all = all();
        List<String> known = all.stream().map(Experiment::name).toList();
        for (String name : names) {
            if (known.stream().noneMatch(name::equalsIgnoreCase)) {
                throw new InputException("There is no experiment `" + name + "`. Did you mean "
                        + Spelling.nearest(name, known) + "?\nThe experiments: " + String.join(", ", known) + ".");
            }
        }
        return all.stream()
                .filter(experiment -> names.isEmpty() || names.stream().anyMatch(experiment.name()::equalsIgnoreCase))
                .toList();
    }
}
