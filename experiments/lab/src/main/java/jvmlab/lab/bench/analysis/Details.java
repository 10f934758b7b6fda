package jvmlab.lab.bench.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import jvmlab.lab.bench.record.CellRecord;
import jvmlab.lab.bench.record.Fork;
import jvmlab.lab.bench.record.Outputs;
import jvmlab.lab.bench.record.Secondary;
import jvmlab.lab.bench.record.Unit;
import jvmlab.lab.stats.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * What JMH reports of a cell beside its score, and the files that the cell has left.
 *
 * @param percentiles of all samples, in the cell's unit and by JMH's names; null unless it is in sample mode
 * @param printed the file with what a fork printed, from the run folder
 */
public record Details(
        @Nullable Map<String, Double> percentiles,
        List<Result> secondary,
        @Nullable String printed,
        List<Outputs.Profile> profiles) {
    public static final Details NONE = new Details(null, List.of(), null, List.of());

    public static final List<String> PERCENTILES =
            List.of("0.0", "50.0", "90.0", "95.0", "99.0", "99.9", "99.99", "99.999", "99.9999", "100.0");

    private static final String EVENTS_UNIT = "#";

    /**
     * A method of a group, a counter, or a figure of a profiler.
     *
     * @param score the mean over the forks, or for events their sum
     * @param perOp what a counter counted in one operation of the benchmark
     * @param perIteration the same in one of JMH's iterations, for events that are set and not counted up
     * @param forks the score of each
     */
    public record Result(
            String name,
            Secondary.Kind kind,
            @Nullable Double score,
            String unit,
            @Nullable Double perOp,
            @Nullable Double perIteration,
            @Nullable Map<String, Double> percentiles,
            @JsonIgnore List<Double> forks) {}

    static Details of(CellRecord cell) {
        Outputs outputs = cell.outputsOrNone();
        List<Result> secondary = new ArrayList<>();
        Map<String, Double> percentiles = null;
        if (cell.runnable() && cell.observed() != null) {
            String unit = cell.observed().unit();
            percentiles = percentiles(cell.forks().stream().map(Fork::samples), unit);
            cell.forks().stream()
                    .flatMap(fork ->
                            Objects.requireNonNullElse(fork.secondary(), Map.<String, Secondary>of())
                                    .entrySet()
                                    .stream())
                    .collect(groupingBy(Map.Entry::getKey, TreeMap::new, mapping(Map.Entry::getValue, toList())))
                    .forEach((name, forks) -> secondary.add(result(name, forks, cell, unit)));
        }
        outputs.profiles()
                .forEach(profile -> new TreeMap<>(profile.metrics())
                        .forEach((name, metric) -> secondary.add(new Result(
                                name,
                                Secondary.Kind.PROFILER,
                                metric.score(),
                                metric.unit(),
                                null,
                                null,
                                null,
                                List.of(metric.score())))));
        secondary.sort(Comparator.comparing(Result::kind));
        return new Details(percentiles, secondary, outputs.printed(), outputs.profiles());
    }

    private static Result result(String name, List<Secondary> forks, CellRecord cell, String unit) {
        Secondary.Kind kind = forks.get(0).kind();
        boolean events = kind == Secondary.Kind.EVENTS;
        List<Double> scores =
                forks.stream().flatMap(fork -> Stream.ofNullable(fork.score())).toList();
        double sum = scores.stream().mapToDouble(score -> score).sum();
        double count = forks.stream().mapToDouble(Secondary::count).sum();
        double operations = cell.forks().stream()
                        .flatMap(fork -> fork.steady().stream())
                        .mapToDouble(iteration -> iteration.timedOps() + iteration.untimedOps())
                        .sum()
                / cell.invocationsPerBatch();
        return new Result(
                name,
                kind,
                // A counter that stayed at 0 in some fork has no mean time.
                scores.size() < forks.size() ? null : sum / (events ? 1 : scores.size()),
                events ? EVENTS_UNIT : unit,
                kind == Secondary.Kind.METHOD ? null : count / operations,
                events
                        ? count
                                / forks.stream()
                                        .mapToDouble(Secondary::iterations)
                                        .sum()
                        : null,
                percentiles(forks.stream().map(Secondary::samples), unit),
                scores);
    }

    private static @Nullable Map<String, Double> percentiles(Stream<@Nullable Histogram> forks, String unit) {
        return Histogram.pooled(forks.filter(Objects::nonNull))
                .map(all -> PERCENTILES.stream()
                        .collect(toMap(
                                name -> name,
                                name -> Unit.parse(unit).score(all.percentile(Double.parseDouble(name))),
                                (first, _) -> first,
                                LinkedHashMap::new)))
                .orElse(null);
    }

    boolean someProfilerFailed() {
        return profiles.stream().anyMatch(profile -> profile.failure() != null);
    }
}
