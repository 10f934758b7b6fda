package jvmlab.lab.bench.record;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.stats.StoppingRule;
import org.jspecify.annotations.Nullable;

/** The benchmark records of one or more folders, with the shards of each run put back together. */
public record StoredRun(
        List<ComparisonRecord> comparisons, @Nullable Gate gate, List<String> missing) {
    private record Part(RunFolder folder, Manifest manifest) {}

    /** All runs as one. It has a gate only if they all have the same. */
    public static StoredRun read(List<RunFolder> folders) {
        return together(each(folders));
    }

    public static StoredRun together(List<StoredRun> runs) {
        return new StoredRun(
                runs.stream().flatMap(run -> run.comparisons.stream()).toList(),
                runs.stream()
                                        .map(run -> Optional.ofNullable(run.gate))
                                        .distinct()
                                        .count()
                                == 1
                        ? runs.getFirst().gate
                        : null,
                runs.stream().flatMap(run -> run.missing.stream()).toList());
    }

    public static List<StoredRun> each(List<RunFolder> folders) {
        return folders.stream()
                .flatMap(folder ->
                        folder.loadAll(Manifest.KIND, Manifest.class).stream().map(found -> new Part(folder, found)))
                .collect(groupingBy(
                        part -> List.of(
                                part.manifest().plan(), part.manifest().shard().count()),
                        LinkedHashMap::new,
                        toList()))
                .values()
                .stream()
                .map(StoredRun::merge)
                .toList();
    }

    private static StoredRun merge(List<Part> shards) {
        List<String> missing = new ArrayList<>();
        int count = shards.get(0).manifest().shard().count();
        Map<Integer, ComparisonRecord> byPosition = new TreeMap<>();
        Map<Integer, Part> byIndex = new TreeMap<>();
        for (Part part : shards) {
            Shard shard = part.manifest().shard();
            Part twin = byIndex.put(shard.index(), part);
            if (twin != null) {
                throw new InputException(twin.folder().path() + " and "
                        + part.folder().path() + " both hold " + (count == 1 ? "the same run" : "shard " + shard)
                        + ". Give one, or use `jvmlab compare`.");
            }
            if (!Objects.equals(part.manifest().gate(), shards.get(0).manifest().gate())) {
                throw new InputException(
                        shards.get(0).folder().path() + " and " + part.folder().path()
                                + " are shards of one run, but have different gates. Give each the same --fail-above and --fail-above-bytes.");
            }
            int unfinished = 0;
            for (Manifest.Entry entry : part.manifest().entries()) {
                Optional<ComparisonRecord> record = part.folder()
                        .load(ComparisonRecord.KIND, entry.record(), ComparisonRecord.class)
                        .filter(found ->
                                found.shortOf(part.manifest().leastForks()).isEmpty());
                record.ifPresent(found -> byPosition.put(entry.position(), found));
                unfinished += record.isPresent() ? 0 : 1;
            }
            if (unfinished > 0 || part.manifest().spentBudget() == null) {
                missing.add((count == 1 ? "The run" : "Shard " + shard) + " is not finished: " + unfinished + " of "
                        + part.manifest().entries().size()
                        + " comparisons have no result. The same command resumes it.");
            }
        }
        String absent = IntStream.rangeClosed(1, count)
                .filter(index -> !byIndex.containsKey(index))
                .mapToObj(index -> index + "/" + count)
                .collect(joining(", "));
        if (!absent.isEmpty()) {
            missing.add("Missing shards: " + absent + ".");
        }
        return new StoredRun(
                List.copyOf(byPosition.values()), shards.getFirst().manifest().gate(), missing);
    }

    /** What a reader should know about how the cells were measured. */
    public List<String> conditions() {
        List<String> notes = new ArrayList<>();
        comparisons.stream()
                .map(comparison -> "Machine: " + comparison.machine().describe() + ".")
                .distinct()
                .forEach(notes::add);
        if (!comparisons.isEmpty()) {
            notes.add(cells().map(cell -> "JDK " + cell.id().jdk() + ": "
                            + cell.jdk().version() + " (" + cell.jdk().vendor() + ").")
                    .distinct()
                    .collect(joining(" ")));
        }
        if (cells().anyMatch(cell -> cell.runnable() && cell.forks().size() < StoppingRule.MIN_FORKS)) {
            notes.add("This is a smoke run. It shows that the benchmarks work, but an interval or a verdict needs "
                    + StoppingRule.MIN_FORKS + " forks.");
        }
        cells().map(CellRecord::observed)
                .filter(Objects::nonNull)
                .map(observed -> "Blackholes: "
                        + (observed.compilerBlackhole() ? "the compiler's." : "JMH's full ones, which every JDK has."))
                .distinct()
                .forEach(notes::add);
        cells().collect(groupingBy(
                        cell -> String.valueOf(cell.id().jar()),
                        TreeMap::new,
                        mapping(CellRecord::jarFingerprint, toSet())))
                .forEach((jar, builds) -> {
                    if (builds.size() > 1) {
                        notes.add("These tables come from " + builds.size() + " different builds of " + jar + ".");
                    }
                });
        return notes;
    }

    private Stream<CellRecord> cells() {
        return comparisons.stream().flatMap(comparison -> comparison.sides().stream());
    }
}
