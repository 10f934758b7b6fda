package jvmlab.lab.bench.plan;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Chooses benchmarks by their full names, as JMH does.
 *
 * @param included a name must hold a match of one of these, unless there are none
 * @param excluded and of none of these
 */
public record NameFilter(List<Pattern> included, List<Pattern> excluded) {
    public static final NameFilter ALL = new NameFilter(List.of(), List.of());

    public boolean accepts(String name) {
        return (included.isEmpty() || matches(included, name)) && !matches(excluded, name);
    }

    private static boolean matches(List<Pattern> patterns, String name) {
        return patterns.stream().anyMatch(pattern -> pattern.matcher(name).find());
    }
}
