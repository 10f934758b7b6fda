package jvmlab.lab.bench.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.CellId;
import jvmlab.lab.bench.record.Labels;

/**
 * The benchmarks that only one of two builds has, which therefore have no ratio. One that has only lost or gained some
 * of its cases is named with their parameters.
 *
 * @param renamed the new name by the old, where one that was removed and one that was added look like the same
 */
public record Roster(List<String> removed, List<String> added, Map<String, String> renamed) {
    public static final Roster UNCHANGED = new Roster(List.of(), List.of(), Map.of());

    static Roster of(List<Results.Section> sections) {
        List<List<CellId>> groups = sections.stream()
                .filter(section -> section.axis().equals(CellId.JAR))
                .flatMap(section -> section.groups().stream())
                .map(group -> group.stream().map(Row::id).toList())
                .toList();
        // Only a comparison that has all builds shows which of them is the baseline.
        List<CellId> fullest =
                groups.stream().max(Comparator.comparingInt(List::size)).orElse(List.of());
        if (fullest.size() < 2) {
            return UNCHANGED;
        }
        List<CellId> removed = new ArrayList<>();
        List<CellId> added = new ArrayList<>();
        List<CellId> kept = new ArrayList<>();
        for (List<CellId> group : groups) {
            boolean inBaseline =
                    Objects.equals(group.get(0).jar(), fullest.get(0).jar());
            (inBaseline ? group.size() < fullest.size() ? removed : kept : added).add(group.get(0));
        }
        return of(removed, added, kept);
    }

    public static Roster of(List<CellId> removed, List<CellId> added, List<CellId> kept) {
        Set<String> before = benchmarks(removed, kept);
        Set<String> after = benchmarks(added, kept);
        List<String> gone =
                before.stream().filter(name -> !after.contains(name)).toList();
        List<String> come =
                after.stream().filter(name -> !before.contains(name)).toList();
        Map<String, String> renamed = new TreeMap<>();
        // A class that was renamed keeps its methods' names, and a method that was renamed stays in its class.
        for (String part : List.of(".*\\.", "\\.[^.]*$")) {
            Map<String, List<String>> olds =
                    byWhatIsLeft(gone.stream().filter(name -> !renamed.containsKey(name)), part);
            Map<String, List<String>> news =
                    byWhatIsLeft(come.stream().filter(name -> !renamed.containsValue(name)), part);
            olds.forEach((key, old) -> {
                List<String> current = news.getOrDefault(key, List.of());
                if (old.size() == 1 && current.size() == 1) {
                    renamed.put(old.get(0), current.get(0));
                }
            });
        }
        return new Roster(names(removed, after, renamed.keySet()), names(added, before, renamed.values()), renamed);
    }

    private static Set<String> benchmarks(List<CellId> some, List<CellId> more) {
        return Stream.concat(some.stream(), more.stream())
                .map(CellId::benchmark)
                .collect(toCollection(TreeSet::new));
    }

    private static Map<String, List<String>> byWhatIsLeft(Stream<String> names, String without) {
        return names.collect(groupingBy(name -> name.replaceFirst(without, "")));
    }

    private static List<String> names(List<CellId> cells, Set<String> inOtherBuild, Collection<String> renamed) {
        return cells.stream()
                .filter(cell -> !renamed.contains(cell.benchmark()))
                .map(cell -> inOtherBuild.contains(cell.benchmark())
                        ? cell.describe() + " (" + cell.mode() + ", threads: " + cell.threads() + ")"
                        : Labels.shortName(cell.benchmark()))
                .distinct()
                .toList();
    }
}
