package jvmlab.lab.bench.plan;

import java.util.List;
import jvmlab.lab.bench.jmh.Build;
import jvmlab.lab.bench.jmh.InPlaceOfAnnotations;
import jvmlab.lab.bench.record.Shard;

/**
 * What a user asks {@code bench} to measure.
 *
 * @param only narrows every selection
 * @param builds none for the built-in benchmarks
 * @param profilers JMH's, each as NAME or NAME:OPTIONS
 */
public record Request(
        List<Selection> selections,
        NameFilter only,
        List<Build> builds,
        InPlaceOfAnnotations settings,
        List<String> profilers,
        Effort effort,
        Shard shard) {}
