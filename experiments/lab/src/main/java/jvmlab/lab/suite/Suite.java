package jvmlab.lab.suite;

import java.util.List;
import jvmlab.lab.Progress;
import jvmlab.lab.bench.jmh.InPlaceOfAnnotations;
import jvmlab.lab.bench.measure.Bench;
import jvmlab.lab.bench.plan.Effort;
import jvmlab.lab.bench.plan.Matrix;
import jvmlab.lab.bench.plan.NameFilter;
import jvmlab.lab.bench.plan.Request;
import jvmlab.lab.bench.plan.Selection;
import jvmlab.lab.bench.record.Shard;
import jvmlab.lab.claims.Catalogue;
import jvmlab.lab.claims.Claims;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.UserFlags;
import jvmlab.lab.layout.LayoutRequest;
import jvmlab.lab.layout.Layouts;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.Measurement;
import jvmlab.lab.results.RunWriter;
import jvmlab.lab.tenuring.TenuringLab;

/** The built-in benchmarks, layouts, tenuring experiments and claims, one after the other. */
final class Suite implements Measurement<Completion> {
    private final List<Jdk> jdks;
    private final Bench bench;

    /** @param full every cell of the matrices, instead of their quick parts */
    Suite(List<Jdk> jdks, boolean full, Effort effort) {
        this.jdks = jdks;
        List<Selection> selections = Matrix.BUILT_IN.stream()
                .map(Matrix::read)
                .flatMap(matrix -> (full ? matrix.selections() : matrix.quick()).stream())
                .toList();
        bench = new Bench(
                new Request(
                        selections,
                        NameFilter.ALL,
                        List.of(),
                        InPlaceOfAnnotations.NOTHING,
                        List.of(),
                        effort,
                        Shard.WHOLE),
                jdks);
    }

    @Override
    public Completion run(RunWriter out, Progress progress) {
        progress.note("Benchmarks ...");
        Completion benchmarks = bench.run(out, progress).completion();
        progress.note("Object layouts ...");
        Completion layouts = Layouts.completion(new Layouts(jdks, LayoutRequest.BUILT_IN).run(out, progress));
        progress.note("Tenuring ...");
        Completion tenuring = TenuringLab.completion(TenuringLab.plan(jdks).run(out, progress));
        progress.note("Claims ...");
        Completion claims = Claims.completion(new Claims(jdks, Catalogue.all(), UserFlags.NONE).run(out, progress));
        return benchmarks.and(layouts).and(tenuring).and(claims);
    }

    @Override
    public void close() {
        bench.close();
    }
}
