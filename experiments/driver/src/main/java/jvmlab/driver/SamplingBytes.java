package jvmlab.driver;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.SampleTimeResult;
import org.openjdk.jmh.util.SampleBuffer;

/**
 * What JMH allocated on the benchmark's threads to hold the samples of an iteration. It grows with the number of
 * different times, so it would look like the benchmark's own. It is found by building the same objects again.
 */
@SuppressWarnings("rawtypes") // JMH's interfaces use the raw Result.
final class SamplingBytes {
    private SamplingBytes() {}

    static long of(IterationResult iteration) throws ReflectiveOperationException {
        Field samples = SampleTimeResult.class.getDeclaredField("buffer");
        samples.setAccessible(true);
        List<Result> results = new ArrayList<>(iteration.getRawPrimaryResults());
        results.addAll(iteration.getRawSecondaryResults().values());
        // The results of a group and of its method share one buffer.
        IdentityHashMap<Object, SampleBuffer> copies = new IdentityHashMap<>();
        List<Result> rebuilt = new ArrayList<>(results.size());
        long before = AllocatedBytes.byThisThread();
        for (Result result : results) {
            if (result instanceof SampleTimeResult) {
                SampleBuffer original = (SampleBuffer) samples.get(result);
                SampleBuffer copy = copies.get(original);
                if (copy == null) {
                    copy = new SampleBuffer();
                    copy.addAll(original);
                    copies.put(original, copy);
                }
                rebuilt.add(new SampleTimeResult(
                        result.getRole(),
                        result.getLabel(),
                        copy,
                        iteration.getBenchmarkParams().getTimeUnit()));
            }
        }
        return rebuilt.isEmpty() ? 0 : AllocatedBytes.byThisThread() - before;
    }
}
