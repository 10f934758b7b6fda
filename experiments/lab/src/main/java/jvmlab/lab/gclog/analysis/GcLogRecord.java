package jvmlab.lab.gclog.analysis;

import java.util.List;
import jvmlab.lab.gclog.whatif.WhatIf;

/**
 * All that {@code jvmlab gclog} keeps of a log. Its size does not grow with the log's.
 *
 * @param series up to 512 collections at equal distances, for charts
 */
public record GcLogRecord(Analysis analysis, List<Sample> series, WhatIf whatIf) {
    /** The kind, and the name, under which a run folder stores it. */
    public static final String KIND = "gclog";
}
