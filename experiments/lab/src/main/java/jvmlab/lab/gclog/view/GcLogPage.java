package jvmlab.lab.gclog.view;

import static jvmlab.lab.page.Numbers.count;
import static jvmlab.lab.page.Table.left;
import static jvmlab.lab.page.Table.right;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.Words;
import jvmlab.lab.gclog.analysis.CauseCounts;
import jvmlab.lab.gclog.analysis.GcLogRecord;
import jvmlab.lab.gclog.analysis.LogSummary;
import jvmlab.lab.gclog.analysis.LogSummary.Basis;
import jvmlab.lab.gclog.analysis.LogSummary.CauseTotal;
import jvmlab.lab.gclog.health.Health;
import jvmlab.lab.gclog.health.Waits;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Numbers;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;
import org.jspecify.annotations.Nullable;

/** The analysis of a user's GC log. */
public final class GcLogPage {
    record Output(
            String finding,
            @Nullable Health health,
            Waits.@Nullable Stalls stalls,
            Waits.@Nullable Stalls relocationStalls,
            Waits.@Nullable Safepoints safepoints,
            @Nullable List<CauseCounts.Count> collectionCauses,
            @JsonUnwrapped LogSummary analysis,
            List<String> loggingFlags,
            @JsonUnwrapped WhatIfBlocks.Output whatIf) {}

    private GcLogPage() {}

    /**
     * Its CSV table holds the record's series. The command streams every collection through {@link GcLogRows}.
     *
     * @param amongOthers whether its title has to tell it from the pages of other logs
     */
    public static Page of(GcLogRecord record, boolean amongOthers) {
        LogSummary log = record.analysis();
        String promotion = GcLogFinding.of(log);
        List<Block> blocks = new ArrayList<>(HealthBlocks.of(record));
        blocks.addAll(PauseBlocks.of(record));
        blocks.add(new Block.Heading("Allocation and promotion"));
        blocks.add(new Block.Paragraph(promotion));
        blocks.addAll(GcLogFigures.ages(record));
        blocks.addAll(rates(log));
        blocks.addAll(causes(log));
        if (log.mainCollector().hasGenerations()
                || !record.whatIf().predictions().isEmpty()) {
            blocks.addAll(WhatIfBlocks.of(record));
        }
        blocks.addAll(thresholds(log));
        blocks.addAll(survival(log));

        blocks.addAll(GcLogNotes.of(log));
        return new Page(
                "gclog",
                amongOthers ? "GC log " + Words.few(log.reading().files(), 1) : "GC log",
                blocks,
                GcLogRows.table(record.series()),
                new Output(
                        HealthBlocks.verdict(record) + " " + promotion,
                        record.health(),
                        record.stalls(),
                        record.relocationStalls(),
                        record.safepoints(),
                        record.collectionCauses(),
                        log,
                        GcLogNotes.loggingFlags(log),
                        WhatIfBlocks.output(record.whatIf())));
    }

    private static List<Block> rates(LogSummary log) {
        List<List<String>> rows = new ArrayList<>();
        if (log.allocatedBytes() != null) {
            rows.add(rate("Allocated", log.allocatedBytes(), log.allocatedBytesPerSecond(), log.allocatedExact()));
        }
        if (log.promotedBytes() != null) {
            rows.add(rate("Promoted", log.promotedBytes(), log.promotedBytesPerSecond(), log.promotedExact()));
        }
        return rows.isEmpty()
                ? List.of()
                : List.of(
                        new Block.Paragraph(GcLogOpenings.rates(log)),
                        Table.of(List.of(left("Bytes"), right("Total"), right("Rate"), left("Basis")), rows));
    }

    private static List<String> rate(String name, long bytes, @Nullable Double perSecond, boolean exact) {
        return List.of(
                name,
                Numbers.bytes((double) bytes),
                perSecond == null ? "" : Numbers.bytes(perSecond) + "/s",
                exact ? "exact" : "estimate");
    }

    private static List<Block> causes(LogSummary log) {
        long promoted = log.promotedBytes() == null ? 0 : log.promotedBytes();
        if (log.promotedByCause().stream().mapToLong(CauseTotal::bytes).sum() == 0) {
            return List.of();
        }
        var table = Table.of(
                List.of(left("Cause"), right("Bytes"), right("Of promoted"), right("Collections"), left("Basis")),
                log.promotedByCause().stream()
                        .map(cause -> List.of(
                                name(cause.cause()),
                                Numbers.bytes((double) cause.bytes()),
                                cause.cause() == LogSummary.Cause.DIRECTLY_INTO_OLD || promoted == 0
                                        ? ""
                                        : Numbers.percent((double) cause.bytes() / (double) promoted),
                                String.valueOf(cause.collections()),
                                name(cause.basis())))
                        .toList());
        List<Block> blocks = new ArrayList<>(List.of(
                new Block.Heading("Why bytes entered the old generation"),
                new Block.Paragraph(GcLogOpenings.causes(log)),
                GcLogFigures.causes(log),
                table));
        if (log.promotedByCause().stream().anyMatch(cause -> cause.basis() == Basis.AT_MOST)) {
            blocks.add(
                    new Block.Paragraph(
                            "Where a collection filled the survivor space, the log does not tell how many of the objects that were old enough had died, so some of the bytes counted for age may have overflowed."));
        }
        return List.copyOf(blocks);
    }

    static String name(LogSummary.Cause cause) {
        return switch (cause) {
            case MAXIMUM_AGE -> "Reached the maximum age";
            case LOWERED_THRESHOLD -> "Lowered threshold";
            case SURVIVOR_OVERFLOW -> "Survivor overflow";
            case FAILURE -> "Promotion or evacuation failure";
            case UNEXPLAINED -> "Promoted, cause not in the log";
            case DIRECTLY_INTO_OLD -> "Directly into old";
        };
    }

    static String name(Basis basis) {
        return switch (basis) {
            case EXACT -> "exact";
            case ESTIMATE -> "estimate";
            case AT_LEAST -> "at least";
            case AT_MOST -> "at most";
        };
    }

    private static List<Block> thresholds(LogSummary log) {
        LogSummary.Thresholds thresholds = log.thresholds();
        if (thresholds.logged() == 0) {
            return List.of();
        }
        List<Block> blocks = new ArrayList<>(
                List.of(new Block.Heading("Tenuring thresholds"), new Block.Paragraph(GcLogOpenings.thresholds(log))));
        long all = thresholds.used().stream()
                .mapToLong(LogSummary.ThresholdUse::collections)
                .sum();
        if (all > 0) {
            blocks.add(Table.of(
                    List.of(right("Threshold"), right("Collections"), right("Share")),
                    thresholds.used().stream()
                            .map(use -> List.of(
                                    String.valueOf(use.threshold()),
                                    String.valueOf(use.collections()),
                                    Numbers.percent((double) use.collections() / (double) all)))
                            .toList()));
        }
        return List.copyOf(blocks);
    }

    private static List<Block> survival(LogSummary log) {
        if (log.survival().isEmpty()) {
            return List.of();
        }
        var table = Table.of(
                List.of(
                        right("Age"),
                        right("Mean size"),
                        right("Survived"),
                        right("Of allocated"),
                        right("Collections")),
                log.survival().stream()
                        .map(age -> List.of(
                                String.valueOf(age.age()),
                                Numbers.bytes((double) age.meanBytes()),
                                age.survived() == null ? "" : Numbers.percent(age.survived()),
                                age.alive() == null ? "" : Numbers.percent(age.alive()),
                                String.valueOf(age.collections())))
                        .toList());
        return List.of(
                new Block.Heading("Survival by age"),
                new Block.Paragraph(GcLogOpenings.survival(log) + " This is from " + count(log.ageTables(), "age table")
                        + ". Survived is the share of the age below, or of eden, that reached this age. It counts only"
                        + " the collections that neither overflowed nor promoted that age, so it is an estimate for"
                        + " the others."),
                GcLogFigures.survival(log),
                table);
    }
}
