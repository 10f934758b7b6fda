package jvmlab.benchmarks.escape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Are the hidden objects of ordinary Java free? Each call site here sees one type, which is the best case: in a
 * program, a shared method's profile can stop the inlining that the analysis needs.
 */
public class Everyday extends SumBenchmark {
    private final List<Integer> addends = new ArrayList<>(Arrays.asList(x, y));

    @Benchmark
    public int iterator() {
        int sum = 0;
        for (int addend : addends) {
            if (sum == 0) {
                opaqueCall();
            }
            sum += addend;
        }
        return sum;
    }

    @Benchmark
    public int optional() {
        Optional<List<Integer>> found = Optional.of(addends);
        opaqueCall();
        return found.orElse(Collections.emptyList()).get(0) + y;
    }

    @Benchmark
    @SuppressWarnings("UnnecessaryBoxedVariable") // The box is what is measured.
    public int boxing() {
        Integer boxed = x;
        opaqueCall();
        return boxed + y;
    }

    @Benchmark
    public int capturingLambda() {
        int captured = x;
        IntUnaryOperator add = other -> captured + other;
        opaqueCall();
        return add.applyAsInt(y);
    }

    @Benchmark
    public int varargs() {
        return sumOfTwo(x, y);
    }

    private static int sumOfTwo(int... values) {
        opaqueCall();
        return values[0] + values[1];
    }
}
