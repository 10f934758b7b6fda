package jvmlab.lab.bench.view;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jvmlab.lab.bench.analysis.GateFindings;
import jvmlab.lab.bench.analysis.Results;
import jvmlab.lab.bench.analysis.Row;
import jvmlab.lab.bench.analysis.Side;
import jvmlab.lab.bench.record.Gate;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.results.Status;
import jvmlab.lab.stats.RatioVerdict;
import jvmlab.lab.stats.StoppingRule;

/** What a gate has found, for someone who reads nothing else: the ruling, what changed, and what to do. */
final class GateSummary {
    private static final int MOST_OF_A_KIND = 10;

    private final Results results;
    private final GateFindings gate;
    private final IdentityHashMap<Results.Section, BenchTable> tables = new IdentityHashMap<>();

    GateSummary(Results results, GateFindings gate) {
        this.results = results;
        this.gate = gate;
    }

    Block.Headline headline() {
        List<String> reasons = new ArrayList<>(failures());
        reasons.addAll(doubts());
        String text = switch (gate.ruling()) {
            case FAILED -> "FAILED. " + reasons.removeFirst();
            case COULD_NOT_TELL -> "COULD NOT TELL. " + reasons.removeFirst();
            case PASSED -> "PASSED. " + passed();
        };
        List<String> points = new ArrayList<>(reasons);
        points.addAll(otherChanges());
        points.addAll(each(gate.passedOver(), this::passedOver));
        points.addAll(BenchFinding.roster(results.roster()));
        advice().ifPresent(points::add);
        return new Block.Headline(text, points);
    }

    /** The last line of the output, which is what the end of a CI log shows. */
    String closing() {
        String ruling = switch (gate.ruling()) {
            case FAILED -> "FAILED";
            case COULD_NOT_TELL -> "could not tell";
            case PASSED -> "passed";
        };
        return "The gate " + ruling + ". Limit: " + Limits.of(gate.gate()) + ". Beyond it: "
                + gate.with(Gate.Outcome.FAIL).size() + " of " + gate.compared().size() + ".";
    }

    private String passed() {
        if (gate.compared().isEmpty()) {
            return "This shard holds nothing to compare.";
        }
        Double bound = gate.gate().bound();
        return "Of " + Numbers.count(gate.compared().size(), "benchmark") + ", none was found that "
                + Limits.beyond(gate.gate()) + "."
                + (bound == null
                                || gate.with(Gate.Outcome.OPEN).stream()
                                        .noneMatch(side -> side.row().hasTime(Gate.Outcome.OPEN))
                        ? ""
                        : " Some are too noisy to settle that, but none can be " + Percentage.of(bound + Gate.LARGE)
                                + " slower.");
    }

    private List<String> failures() {
        List<String> sentences = new ArrayList<>(each(
                those(row -> row.hasBytes(Gate.Outcome.FAIL))
                        .sorted(Comparator.comparingDouble(side -> -side.row().addedBytes()))
                        .toList(),
                this::bytes));
        sentences.addAll(each(
                those(row -> row.hasTime(Gate.Outcome.FAIL))
                        .sorted(Comparator.comparingDouble(side -> -ratio(side).estimate()))
                        .toList(),
                this::tooSlow));
        return sentences;
    }

    private List<String> doubts() {
        List<String> sentences = new ArrayList<>(each(gate.lost(), this::lost));
        sentences.addAll(each(those(row -> row.hasTime(Gate.Outcome.UNKNOWN)).toList(), this::unknownTime));
        sentences.addAll(each(those(row -> row.hasBytes(Gate.Outcome.UNKNOWN)).toList(), this::unknownBytes));
        if (gate.extent() == Results.Extent.INCOMPLETE) {
            sentences.add("Part of the run is missing. " + results.missing().getFirst());
        }
        if (gate.comparedNothing()) {
            sentences.add(
                    gate.compared().isEmpty() && gate.passedOver().stream().noneMatch(GateSummary::baselineRuns)
                            ? "Nothing was compared: no benchmark has a result on both sides."
                            : "No allocation was compared: no benchmark has a B/op on both sides.");
        }
        return sentences;
    }

    /** Changes that are shown, and that the gate allows. */
    private List<String> otherChanges() {
        List<String> sentences = new ArrayList<>(each(
                all().filter(side -> side.row().addedBytes() != 0
                                && !side.row().hasBytes(Gate.Outcome.FAIL)
                                && !side.row().hasBytes(Gate.Outcome.UNKNOWN))
                        .toList(),
                this::bytes));
        for (RatioVerdict verdict : List.of(RatioVerdict.SLOWER, RatioVerdict.FASTER)) {
            sentences.addAll(each(
                    all().filter(side ->
                                    side.row().ratio() != null && ratio(side).verdict() == verdict)
                            .filter(side -> !side.row().hasTime(Gate.Outcome.FAIL)
                                    && !side.row().hasTime(Gate.Outcome.UNKNOWN))
                            .toList(),
                    this::time));
        }
        return sentences;
    }

    private String time(Side side) {
        Row.Ratio ratio = ratio(side);
        return "takes " + BenchTable.ratio(ratio) + " times as long as in " + baseline(side) + " ("
                + BenchTable.interval(ratio) + "): "
                + BenchTable.score(side.row()) + " " + side.row().measured().unit() + " against "
                + BenchTable.score(side.baseline())
                + (Objects.equals(
                                side.row().measured().unit(),
                                side.baseline().measured().unit())
                        ? ""
                        : " " + side.baseline().measured().unit())
                + ".";
    }

    private String tooSlow(Side side) {
        Row.Ratio ratio = ratio(side);
        if (ratio.low() != null && ratio.low().equals(ratio.atLeast())) {
            return time(side);
        }
        // Rounded down, so that "at least" stays true.
        String least = new BigDecimal(Objects.requireNonNull(ratio.atLeast()), new MathContext(3, RoundingMode.DOWN))
                .toPlainString();
        return "takes at least " + least + " times as long as in " + baseline(side) + "." + unsettled(side);
    }

    private String unknownTime(Side side) {
        Row.Ratio ratio = ratio(side);
        if (hasTooFewForks(side)) {
            return "has too few forks for a verdict, which needs " + StoppingRule.MIN_FORKS + " a side.";
        }
        return ratio.low() == null
                ? "has no steady time to compare." + unsettled(side)
                : "may be too slow: it takes " + BenchTable.interval(ratio) + " times as long as in " + baseline(side)
                        + ", which does not settle it.";
    }

    private String unknownBytes(Side side) {
        return side.row().measured().bytesPerOp() == null
                        || side.baseline().measured().bytesPerOp() == null
                ? "has a B/op on one side only, so its allocation cannot be compared."
                : bytes(side)
                        + (hasTooFewForks(side)
                                ? " That is from too few forks for a verdict."
                                : " That figure is not steady enough for a verdict.");
    }

    private static boolean hasTooFewForks(Side side) {
        return Stream.of(side.baseline(), side.row())
                .anyMatch(row -> row.measured().low() == null);
    }

    private String bytes(Side side) {
        return "allocates " + BenchTable.bytes(side.row().measured().bytesPerOp()) + " B/op, against "
                + BenchTable.bytes(side.baseline().measured().bytesPerOp()) + " in " + baseline(side) + ".";
    }

    private static String unsettled(Side side) {
        return Stream.of(side.row(), side.baseline())
                .filter(Row::unsettled)
                .limit(1)
                .map(row -> " In " + name(side, row) + ", " + row.state().reason() + ".")
                .collect(joining());
    }

    private String lost(Side side) {
        Row.State state = side.row().state();
        return (state.status() == Status.FAILED ? "failed in " : "cannot run in ") + name(side, side.row()) + ": "
                + String.valueOf(state.reason()).replaceFirst("\\.$", "") + ".";
    }

    private String passedOver(Side side) {
        return baselineRuns(side)
                ? "has no B/op, so its allocation was not compared."
                : "was not compared, because it does not run in " + baseline(side) + ".";
    }

    private static boolean baselineRuns(Side side) {
        return side.baseline().state().status() == Status.OK;
    }

    private Optional<String> advice() {
        if (gate.ruling() == GateFindings.Ruling.FAILED) {
            return Optional.of(
                    "To see where the time or the bytes go, run that benchmark with `--prof stack` or `--prof jfr`.");
        }
        return gate.with(Gate.Outcome.UNKNOWN).isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Run it again on a quieter machine, with more forks or a larger `--budget`. Leave out a benchmark that never settles with `-e`.");
    }

    private Stream<Side> all() {
        return Side.all(results).stream();
    }

    private Stream<Side> those(Predicate<Row> wanted) {
        return gate.compared().stream().filter(side -> wanted.test(side.row()));
    }

    /** A sentence for each of the first few, which is the benchmark's name and what {@code predicate} says of it. */
    private List<String> each(List<Side> sides, Function<Side, String> predicate) {
        List<String> sentences = new ArrayList<>();
        sides.stream()
                .limit(MOST_OF_A_KIND)
                .forEach(side ->
                        sentences.add(tables.computeIfAbsent(side.section(), BenchTable::new)
                                        .subject(side.row()) + " " + predicate.apply(side)));
        if (sides.size() > MOST_OF_A_KIND) {
            sentences.add("The table has " + (sides.size() - MOST_OF_A_KIND) + " more like that.");
        }
        return sentences;
    }

    private static Row.Ratio ratio(Side side) {
        return Objects.requireNonNull(side.row().ratio());
    }

    private static String baseline(Side side) {
        return name(side, side.baseline());
    }

    private static String name(Side side, Row row) {
        return BenchFinding.onAxis(
                side.section().axis(), String.valueOf(row.id().on(side.section().axis())));
    }
}
