package jvmlab.lab.bench.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.jmh.Benchmark;
import jvmlab.lab.bench.jmh.InPlaceOfAnnotations;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.UserFlags;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that JMH has too. Each means what it means there, or is answered with what takes its place. */
final class JmhOptions {
    private static final Map<String, String> MODES =
            Map.of("throughput", "thrpt", "averagetime", "avgt", "sampletime", "sample", "singleshottime", "ss");
    private static final List<String> ALL_MODES = List.of("thrpt", "avgt", "sample", "ss");
    private static final Map<String, TimeUnit> UNITS = Map.of(
            "ns",
            TimeUnit.NANOSECONDS,
            "us",
            TimeUnit.MICROSECONDS,
            "ms",
            TimeUnit.MILLISECONDS,
            "s",
            TimeUnit.SECONDS,
            "m",
            TimeUnit.MINUTES);
    private static final String WARM_UP =
            "jvmlab warms each fork up until it is steady, and --scout sets the least time for that";
    private static final Map<String, String> IGNORED = Map.of(
            "-wi", WARM_UP,
            "-w", WARM_UP,
            "-wf", WARM_UP,
            "-i", "jvmlab adds forks until the answer is clear, which --budget or -f limits",
            "-r", "jvmlab chooses the length of an iteration, unless --iteration sets it",
            "-foe", "a benchmark that fails always gives exit 3, after the others have run",
            "-v", "what a fork prints is kept in the run folder");
    private static final Map<String, String> REFUSED = Map.of(
            "-jvm", "Name the JDK with --jdk",
            "-o", "Redirect the standard output, or use --out",
            "-to", "Set it with @Timeout, and use --timeout to stop a benchmark that hangs",
            "-tg", "Set it with @GroupThreads",
            "-bs", "Set it with @Measurement(batchSize)",
            "-wbs", "Set it with @Warmup(batchSize)",
            "-opi", "Set it with @OperationsPerInvocation",
            "-gc", "It forces no collections, which would be part of no real run");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "-bm",
            paramLabel = "MODE",
            split = ",",
            description = "thrpt, avgt, sample, ss or all, in place of @BenchmarkMode.")
    private List<String> modes = new ArrayList<>();

    @Option(names = "-tu", paramLabel = "UNIT", description = "ns, us, ms, s or m, in place of @OutputTimeUnit.")
    private @Nullable String unit;

    @Option(
            names = {"-prof", "--prof"},
            paramLabel = "NAME[:OPTIONS]",
            description = "One of JMH's profilers, in an extra fork that is not scored; repeatable.")
    private List<String> profilers = new ArrayList<>();

    @Option(
            names = "-jvmArgs",
            paramLabel = "FLAGS",
            parameterConsumer = NextWord.class,
            description = "Flags in place of that part of @Fork. So are -jvmArgsAppend and -jvmArgsPrepend.")
    private List<String> jvmArgs = new ArrayList<>();

    @Option(names = "-jvmArgsAppend", hidden = true, parameterConsumer = NextWord.class)
    private List<String> appended = new ArrayList<>();

    @Option(names = "-jvmArgsPrepend", hidden = true, parameterConsumer = NextWord.class)
    private List<String> prepended = new ArrayList<>();

    @Option(
            names = {
                "-wi", "-w", "-wf", "-i", "-r", "-foe", "-v", "-jvm", "-o", "-to", "-tg", "-bs", "-wbs", "-opi", "-gc"
            },
            hidden = true)
    private List<String> withoutEffect = new ArrayList<>();

    /** Takes the next word as the value, also if it looks like an option of ours, as -ea does. */
    static final class NextWord implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // The type is picocli's.
        public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
            if (words.isEmpty()) {
                throw new ParameterException(command.commandLine(), "-jvmArgs and its like need flags.");
            }
            option.<List<String>>getValue().add(words.pop());
        }
    }

    InPlaceOfAnnotations settings() {
        if (unit != null && !UNITS.containsKey(unit)) {
            throw new InputException("-tu " + unit + " must be ns, us, ms, s or m.");
        }
        Map<String, UserFlags> slots = new TreeMap<>();
        List<List<String>> given = List.of(prepended, jvmArgs, appended);
        for (int i = 0; i < given.size(); i++) {
            if (!given.get(i).isEmpty()) {
                slots.put(Benchmark.SLOTS.get(i), UserFlags.forTiming(Flags.split(String.join(" ", given.get(i)))));
            }
        }
        return new InPlaceOfAnnotations(
                modes.stream().flatMap(JmhOptions::modes).distinct().toList(),
                unit == null ? null : UNITS.get(unit),
                slots);
    }

    private static Stream<String> modes(String given) {
        String name = given.toLowerCase(Locale.ROOT);
        String mode = MODES.getOrDefault(name, name);
        if (!mode.equals("all") && !ALL_MODES.contains(mode)) {
            throw new InputException("-bm " + given + " must be thrpt, avgt, sample, ss or all.");
        }
        return mode.equals("all") ? ALL_MODES.stream() : Stream.of(mode);
    }

    List<String> profilers() {
        return profilers.stream().distinct().toList();
    }

    /** A line for each option that has no effect here. Throws {@link InputException} for one that a result would be wrong without. */
    List<String> notes() {
        if (withoutEffect.isEmpty()) {
            return List.of();
        }
        List<String> typed = command.commandLine().getParseResult().originalArgs().stream()
                .map(word -> word.replaceFirst("(?s)=.*", ""))
                .distinct()
                .toList();
        typed.stream().filter(REFUSED::containsKey).findFirst().ifPresent(option -> {
            throw new InputException("jvmlab does not have JMH's " + option + ". " + REFUSED.get(option) + ".");
        });
        return typed.stream()
                .filter(IGNORED::containsKey)
                .map(option -> option + " is ignored: " + IGNORED.get(option) + ".")
                .toList();
    }
}
