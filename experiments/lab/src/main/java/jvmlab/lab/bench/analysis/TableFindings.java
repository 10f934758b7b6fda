package jvmlab.lab.bench.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jvmlab.lab.stats.RatioVerdict;

/**
 * What one table of benchmarks shows.
 *
 * @param ratios all that it has
 * @param otherBytes the cells that allocate more or less than their baseline, the largest change first
 * @param slowest the largest slow-downs that most JDKs show, with at most one for each benchmark
 * @param fastest likewise
 * @param unchanged the cells of the benchmarks in which most JDKs show no change at all
 */
public record TableFindings(
        List<Row.Ratio> ratios,
        List<AcrossJdks> otherBytes,
        List<AcrossJdks> slowest,
        List<AcrossJdks> fastest,
        List<AcrossJdks> unchanged) {
    private static final int MOST_CHANGES = 2;

    public static TableFindings of(List<AcrossJdks> cells) {
        List<AcrossJdks> compared = only(cells, row -> row.ratio() != null);
        return new TableFindings(
                compared.stream().flatMap(cell -> cell.ratios().stream()).toList(),
                otherBytes(cells),
                furthest(RatioVerdict.SLOWER, compared),
                furthest(RatioVerdict.FASTER, compared),
                unchanged(compared));
    }

    private static List<AcrossJdks> only(List<AcrossJdks> cells, Predicate<Row> wanted) {
        return cells.stream().flatMap(cell -> cell.only(wanted)).toList();
    }

    private static List<AcrossJdks> furthest(RatioVerdict verdict, List<AcrossJdks> compared) {
        List<AcrossJdks> largestFirst = compared.stream()
                .filter(cell -> cell.mostly(verdict))
                .sorted(Comparator.comparingDouble(AcrossJdks::distance).reversed())
                .toList();
        return byBenchmark(largestFirst).stream()
                .map(cells -> cells.get(0))
                .limit(MOST_CHANGES)
                .toList();
    }

    private static List<AcrossJdks> unchanged(List<AcrossJdks> compared) {
        return byBenchmark(compared).stream()
                .filter(cells -> cells.stream()
                        .noneMatch(cell -> cell.mostly(RatioVerdict.SLOWER) || cell.mostly(RatioVerdict.FASTER)))
                .flatMap(List::stream)
                .toList();
    }

    /** Rises come before falls. Each cell keeps only the JDKs on which it changes that way. */
    private static List<AcrossJdks> otherBytes(List<AcrossJdks> cells) {
        Comparator<AcrossJdks> largestFirst =
                Comparator.comparingDouble(cell -> -Math.abs(cell.first().addedBytes()));
        return Stream.concat(
                        only(cells, row -> row.addedBytes() > 0).stream().sorted(largestFirst),
                        only(cells, row -> row.addedBytes() < 0).stream().sorted(largestFirst))
                .toList();
    }

    private static Collection<List<AcrossJdks>> byBenchmark(List<AcrossJdks> cells) {
        return cells.stream()
                .collect(groupingBy(cell -> cell.first().benchmark(), LinkedHashMap::new, toList()))
                .values();
    }
}
