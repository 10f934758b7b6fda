package jvmlab.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import jvmlab.driver.api.Message;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Utils;

/**
 * Runs single iterations of one benchmark through JMH's own {@code BenchmarkHandler}, as a fork of JMH does.
 *
 * <p>JMH's public {@code Runner} cannot do this: it runs a fixed count of iterations, and sends each result to another
 * JVM in serialised form, which costs more than a short iteration lasts.
 */
final class Harness {
    private final BenchmarkParams benchmark;
    private final Object handler;
    private final Method runIteration;
    private boolean first = true;

    Harness(Message request) throws ReflectiveOperationException {
        benchmark = parameters(request);
        Class<?> type = Class.forName("org.openjdk.jmh.runner.BenchmarkHandler");
        Constructor<?> constructor = type.getConstructor(OutputFormat.class, Options.class, BenchmarkParams.class);
        constructor.setAccessible(true);
        handler = constructor.newInstance(
                OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
                new OptionsBuilder().build(),
                benchmark);
        runIteration = method(type, "runIteration");
    }

    BenchmarkParams benchmark() {
        return benchmark;
    }

    /** One timed iteration. After the {@code last} one, JMH runs the tear-down methods of the trial. */
    IterationResult run(long micros, boolean last) throws ReflectiveOperationException {
        IterationParams own = benchmark.getMeasurement();
        TimeValue length =
                benchmark.getMode() == Mode.SampleTime ? new SamplingAll(micros) : TimeValue.microseconds(micros);
        return run(new IterationParams(IterationType.MEASUREMENT, own.getCount(), length, own.getBatchSize()), last);
    }

    IterationResult run(IterationParams iteration, boolean last) throws ReflectiveOperationException {
        // Older versions of JMH find out by themselves which iteration is the first.
        Object[] arguments = runIteration.getParameterCount() == 3
                ? new Object[] {benchmark, iteration, last}
                : new Object[] {benchmark, iteration, first, last};
        first = false;
        return (IterationResult) runIteration.invoke(handler, arguments);
    }

    /** The one thread that runs the benchmark. Null if it has several, or an executor of its own choice. */
    @Nullable
    Worker onlyWorker() throws ReflectiveOperationException, InterruptedException, ExecutionException {
        if (benchmark.getThreads() > 1 || System.getProperty("jmh.executor") != null) {
            return null;
        }
        Field executor = handler.getClass().getDeclaredField("executor");
        executor.setAccessible(true);
        Worker worker = new Worker();
        ((ExecutorService) executor.get(handler)).submit(worker).get();
        return worker;
    }

    /** Ends the worker threads, as JMH does before its fork exits. */
    void shutDown() throws ReflectiveOperationException {
        method(handler.getClass(), "shutdown").invoke(handler);
    }

    private static Method method(Class<?> type, String name) throws NoSuchMethodException {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException("jvmlab cannot run this version of JMH: it has no BenchmarkHandler." + name);
    }

    private static BenchmarkParams parameters(Message request) {
        Mode mode = Mode.deepValueOf(request.get("mode"));
        BenchmarkListEntry entry = new BenchmarkListEntry(request.get("entry")).cloneWith(mode);
        WorkloadParams params = new WorkloadParams();
        for (Map.Entry<String, List<String>> param : request.map("param").entrySet()) {
            params.put(param.getKey(), param.getValue().get(0), 0);
        }
        boolean shots = mode == Mode.SingleShotTime;
        // In these modes a batch only divides the count, which a short iteration would round to nothing. The lab
        // divides.
        boolean unbatched = mode == Mode.Throughput || mode == Mode.AverageTime;
        return new BenchmarkParams(
                entry.getUsername(),
                entry.generatedTarget(),
                !shots,
                (int) request.number("threads"),
                entry.getThreadGroups(),
                entry.getThreadGroupLabels().orElse(Collections.<String>emptyList()),
                1,
                0,
                new IterationParams(
                        IterationType.WARMUP,
                        shots ? entry.getWarmupIterations().orElse(Defaults.WARMUP_ITERATIONS_SINGLESHOT) : 0,
                        entry.getWarmupTime().orElse(shots ? TimeValue.NONE : Defaults.WARMUP_TIME),
                        entry.getWarmupBatchSize().orElse(Defaults.WARMUP_BATCHSIZE)),
                new IterationParams(
                        IterationType.MEASUREMENT,
                        entry.getMeasurementIterations()
                                .orElse(
                                        shots
                                                ? Defaults.MEASUREMENT_ITERATIONS_SINGLESHOT
                                                : Defaults.MEASUREMENT_ITERATIONS),
                        entry.getMeasurementTime().orElse(shots ? TimeValue.NONE : Defaults.MEASUREMENT_TIME),
                        unbatched ? 1 : entry.getMeasurementBatchSize().orElse(Defaults.MEASUREMENT_BATCHSIZE)),
                mode,
                params,
                TimeUnit.valueOf(request.get("timeUnit")),
                entry.getOperationsPerInvocation().orElse(Defaults.OPS_PER_INVOCATION),
                Utils.getCurrentJvm(),
                request.all("flag"),
                System.getProperty("java.version"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.vm.version"),
                request.get("jmhVersion"),
                // At its own timeout JMH interrupts the threads of a group that are still blocked when an iteration
                // ends.
                entry.getTimeout().orElse(TimeValue.days(1)));
    }

    /**
     * The length of an iteration in sample mode. JMH keeps 20 samples for each millisecond and thins them out beyond
     * that, but spares single ones, which in a short iteration gives rare, slow operations many times their weight. It
     * asks for milliseconds only for that purpose, so it is told so many that it never thins them.
     */
    private static final class SamplingAll extends TimeValue {
        private static final long serialVersionUID = 1;

        SamplingAll(long micros) {
            super(micros, TimeUnit.MICROSECONDS);
        }

        @Override
        public long convertTo(TimeUnit unit) {
            long own = super.convertTo(unit);
            return unit == TimeUnit.MILLISECONDS ? Math.max(own, TimeUnit.HOURS.toMillis(1)) : own;
        }
    }
}
