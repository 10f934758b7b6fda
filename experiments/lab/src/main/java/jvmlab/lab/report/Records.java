package jvmlab.lab.report;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import jvmlab.lab.bench.StoredRun;
import jvmlab.lab.claims.ClaimRun;
import jvmlab.lab.claims.Claims;
import jvmlab.lab.gclog.analysis.GcLogRecord;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.Layouts;
import jvmlab.lab.results.Invocation;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.tenuring.ExperimentRecord;
import jvmlab.lab.tenuring.TenuringLab;

/** All that some run folders hold. */
record Records(
        StoredRun bench,
        List<LayoutRun> layouts,
        List<ExperimentRecord> tenuring,
        List<GcLogRecord> gcLogs,
        List<ClaimRun> claims,
        List<Invocation> commands) {

    static Records read(List<RunFolder> folders) {
        return new Records(
                StoredRun.read(folders),
                all(
                        folders,
                        Layouts::load,
                        Comparator.comparingInt(run -> run.jdk().feature())),
                all(
                        folders,
                        TenuringLab::load,
                        Comparator.comparingInt(ExperimentRecord::position)
                                .thenComparingInt(record -> record.jdk().feature())),
                all(folders, folder -> folder.loadAll(GcLogRecord.KIND, GcLogRecord.class)),
                all(
                        folders,
                        Claims::load,
                        Comparator.comparingInt(run -> run.jdk().feature())),
                all(folders, Invocation::load));
    }

    private static <T> List<T> all(List<RunFolder> folders, Function<RunFolder, List<T>> load) {
        return folders.stream()
                .flatMap(folder -> load.apply(folder).stream())
                .distinct()
                .toList();
    }

    private static <T> List<T> all(List<RunFolder> folders, Function<RunFolder, List<T>> load, Comparator<T> order) {
        return all(folders, load).stream().sorted(order).toList();
    }
}
