package jvmlab.benchmarks.escape;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** Which local arrays are replaced by scalars? C2's limit, {@code EliminateAllocationArraySizeLimit}, is 64. */
public class LocalArrays extends SumBenchmark {
    int index = 1;

    @Benchmark
    public int length64() {
        return sumThrough(new int[64], 1);
    }

    @Benchmark
    public int length65() {
        return sumThrough(new int[65], 1);
    }

    @Benchmark
    public int variableIndex() {
        return sumThrough(new int[64], index);
    }

    @CompilerControl(CompilerControl.Mode.INLINE)
    private int sumThrough(int[] array, int slot) {
        array[0] = x;
        array[slot] = y;
        opaqueCall();
        return array[0] + array[slot];
    }
}
