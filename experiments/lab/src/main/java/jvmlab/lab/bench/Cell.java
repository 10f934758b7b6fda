package jvmlab.lab.bench;

import java.util.List;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;

/** One benchmark with one value for each parameter, from one jar, on one JDK, with one variant's flags. */
record Cell(CellId id, Benchmark benchmark, JmhJar jar, Jdk jdk, List<String> variantFlags) {
    List<String> flags() {
        return Flags.merge(benchmark.flags(), variantFlags);
    }
}
