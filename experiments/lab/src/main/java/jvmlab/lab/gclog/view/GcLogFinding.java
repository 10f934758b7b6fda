package jvmlab.lab.gclog.view;

import static jvmlab.lab.page.Numbers.count;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.gclog.LoggedCollector;
import jvmlab.lab.gclog.analysis.LogSummary;
import jvmlab.lab.gclog.analysis.LogSummary.Basis;
import jvmlab.lab.gclog.analysis.LogSummary.Cause;
import jvmlab.lab.gclog.analysis.LogSummary.CauseTotal;
import jvmlab.lab.page.Numbers;

/** What a GC log shows of promotion, in plain words. */
final class GcLogFinding {

    private GcLogFinding() {}

    static String of(LogSummary log) {
        List<String> sentences = new ArrayList<>(promotion(log));

        sentences.add(extent(log));
        return String.join(" ", sentences);
    }

    private static List<String> promotion(LogSummary log) {
        LoggedCollector collector = log.mainCollector();
        if (!collector.hasGenerations()) {
            return List.of(collector.label() + " has no generations in this log, so nothing is promoted and there is no"
                    + " tenuring threshold.");
        }
        if (collector.concurrent() && log.promotedBytes() == null) {
            return List.of(collector.label()
                    + " promotes while the application runs. Only a log with all gc tags shows how much.");
        }
        if (log.youngCollections() == 0) {
            return List.of("There is no young collection in this log, and so no promotion to explain.");
        }
        if (log.promotedBytes() == null) {
            return List.of(
                    log.youngCollections() == log.mixedCollections()
                            ? "Mixed pauses also free old regions, so this log does not show what was promoted."
                            : "This log does not give the sizes that would show what was promoted.");
        }
        List<String> sentences = new ArrayList<>(List.of(amount(log, log.promotedBytes())));
        if (log.unmeasuredCollections() > 0) {
            sentences.add("The total leaves out " + count(log.unmeasuredCollections(), "young collection")
                    + " whose promotion the log hides.");
        }
        sentences.addAll(causes(log, log.promotedBytes()));
        return List.copyOf(sentences);
    }

    private static String amount(LogSummary log, long promoted) {
        if (promoted == 0) {
            return log.promotedExact()
                    ? "Nothing was promoted."
                    : "No promotion was large enough to show in the logged sizes.";
        }
        return "Young collections promoted " + (log.promotedExact() ? "" : "about ") + Numbers.bytes((double) promoted)
                + (log.promotedShare() == null
                        ? "."
                        : ", " + Numbers.percent(log.promotedShare()) + " of the bytes allocated.");
    }

    private static List<String> causes(LogSummary log, long promoted) {
        return log.mainCauses().stream()
                .map(cause -> (cause.cause() == Cause.DIRECTLY_INTO_OLD
                                ? "Besides, " + Numbers.bytes((double) cause.bytes())
                                : share(cause, promoted))
                        + reason(log, cause))
                .toList();
    }

    private static String share(CauseTotal cause, long promoted) {
        if (cause.bytes() == promoted && cause.basis() != Basis.AT_MOST) {
            return "All of it";
        }
        String percent = Numbers.percent((double) cause.bytes() / (double) promoted);
        return switch (cause.basis()) {
            case EXACT -> percent + " of it";
            case ESTIMATE -> "About " + percent + " of it";
            case AT_LEAST -> "At least " + percent + " of it";
            case AT_MOST -> "Up to " + percent + " of it";
        };
    }

    private static String reason(LogSummary log, CauseTotal cause) {
        return switch (cause.cause()) {
            case MAXIMUM_AGE -> " had reached the maximum age.";
            case LOWERED_THRESHOLD ->
                " went early, because the survivors were above their target size and the JVM lowered the threshold.";
            case SURVIVOR_OVERFLOW ->
                " went early, because the survivor space overflowed (in " + cause.collections() + " of "
                        + count(log.youngCollections(), "young collection") + ").";
            case FAILURE -> " came from collections that failed.";
            case UNEXPLAINED ->
                log.mainCollector() == LoggedCollector.PARALLEL
                        ? " has no known cause, because Parallel logs no ages."
                        : " has no known cause, because the log has no age tables.";
            case DIRECTLY_INTO_OLD ->
                log.mainCollector() == LoggedCollector.G1
                        ? " went directly into the old generation as humongous objects."
                        : " was allocated directly in the old generation.";
        };
    }

    static String extent(LogSummary log) {
        List<String> kinds = new ArrayList<>();
        if (log.youngCollections() > 0) {
            kinds.add(count(log.youngCollections(), "young collection")
                    + (log.mixedCollections() > 0 ? " (" + log.mixedCollections() + " mixed)" : ""));
        }
        if (log.concurrentCycles() > 0) {
            kinds.add(count(log.concurrentCycles(), log.mainCollector().hasGenerations() ? "major cycle" : "cycle"));
        }
        if (log.fullCollections() > 0) {
            kinds.add(count(log.fullCollections(), "full collection"));
        }
        int runs = log.reading().runCount();
        return "The log has " + (kinds.isEmpty() ? "no collection" : String.join(" and ", kinds))
                + (log.collector().equals(LoggedCollector.UNKNOWN.label())
                        ? " of a collector that it does not name"
                        : " of " + log.collector())
                + (log.seconds() == null || log.seconds() == 0 ? "" : " over " + duration(log.seconds()))
                + (runs > 1 ? ", in " + runs + " JVM runs that are added together." : ".");
    }

    private static String duration(double seconds) {
        return seconds < 10
                ? Numbers.significant(seconds, 2) + " s"
                : Numbers.duration(Duration.ofSeconds(Math.round(seconds)));
    }
}
