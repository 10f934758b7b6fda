package jvmlab.lab.targets;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import jvmlab.lab.Discovery;
import jvmlab.lab.Lab;
import jvmlab.lab.jvm.ChildJvm;
import jvmlab.lab.jvm.Exit;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.jvm.Scratch;
import jvmlab.workloads.real.Footprint;
import jvmlab.workloads.real.Serve;
import tools.jackson.databind.JsonNode;

/** Runs planted cases, and keeps their logs in a folder: a log that is there is not made again. */
record PlantedRuns(List<PlantedCase> cases, Path folder) {
    /** About three seconds of work. */
    private static final Map<String, Integer> REQUESTS = Map.of(
            "H2", 18_000,
            "Lucene", 7_000,
            "Hsqldb", 18_000,
            "Jackson", 16_000,
            "Jsoup", 20_000,
            "Rhino", 20_000,
            "FreeMarker", 20_000);

    /** Without the dead objects that a full collection may leave, and the thread's unused buffer. */
    private static final String EXACT_LIVE_SET =
            "-XX:+UseSerialGC -Xmx256m -XX:MarkSweepDeadRatio=0 -XX:-UseTLAB -XX:TieredStopAtLevel=1";

    /** From the arguments {@code [blind|tuning] [FOLDER]}. */
    static PlantedRuns of(String[] args) throws IOException {
        String set = args.length > 0 ? args[0] : "blind";
        Path folder = args.length > 1
                ? Path.of(args[1])
                : Path.of(System.getProperty("jvmlab.jar")).resolveSibling("planted-logs/" + set);
        return new PlantedRuns(PlantedCases.of(set), Files.createDirectories(folder.toAbsolutePath()));
    }

    /** The case's log. If the plant did not take, says why and returns nothing; the next call tries again. */
    Optional<Path> log(PlantedCase planted) throws IOException {
        Path log = folder.resolve(planted.name() + ".log");
        if (!Files.exists(log)) {
            Path unchecked = Files.createDirectories(folder.resolve("rejected")).resolve(log.getFileName());
            Exit exit = run(planted, List.of(), unchecked);
            Optional<String> flaw = PlantCheck.flaw(planted, exit, Files.readAllLines(unchecked));
            if (flaw.isPresent()) {
                System.out.println("Left out " + planted.name() + ": " + flaw.get());
                return Optional.empty();
            }
            Files.move(unchecked, log);
        }
        return Optional.of(log);
    }

    /** Runs a case with more flags after its own. The log is empty if the JVM did not start. */
    Exit run(PlantedCase planted, List<String> flags, Path log) throws IOException {
        List<String> arguments = new ArrayList<>(planted.jvmFlags("gc.log"));
        arguments.addAll(flags);
        habits(planted).forEach((name, value) -> arguments.add("-D" + name + "=" + value));
        arguments.addAll(List.of(Serve.class.getName(), planted.service()));
        // A leak can thrash for very long before the JVM gives up.
        Duration bound = Duration.ofSeconds(planted.cause().equals("leak") ? 20 : 120);
        try (Scratch scratch = Scratch.create()) {
            Path written = scratch.path().resolve("gc.log");
            Exit exit = java(planted.jdk(), arguments, scratch, bound);
            Files.write(log, Files.exists(written) ? Files.readAllBytes(written) : new byte[0]);
            return exit;
        }
    }

    /** What {@code jvmlab gclog} says of a log. */
    static JsonNode analysis(Path log) {
        try (Scratch scratch = Scratch.create()) {
            Lab.Result result = Lab.run(scratch.path(), "gclog", log.toString(), "--format", "json");
            if (result.exit() != 0) {
                throw new IllegalStateException("gclog failed on " + log + ": " + result.err());
            }
            return result.json();
        }
    }

    /** Turns shares of the heap into numbers of answers. */
    private Map<String, Object> habits(PlantedCase planted) throws IOException {
        List<String> footprint = Flags.split(footprint(planted));
        long serviceBytes = Long.parseLong(footprint.get(0)) * planted.habit("threads", 1);
        long answerBytes = Long.parseLong(footprint.get(1));
        long percent = ((long) planted.heapMb() << 20) / 100;
        Map<String, Object> habits = new TreeMap<>(planted.habits());
        habits.remove("work");
        habits.put("requests", REQUESTS.get(planted.service()) * planted.habit("work", 100) / 100);
        habits.put("live", Math.max(0, planted.habit("live", 0) * percent - serviceBytes) / answerBytes);
        habits.put("grow", planted.habit("grow", 0) * percent / answerBytes);
        habits.put("ring", planted.habit("ring", 0) * percent / answerBytes);
        return habits;
    }

    /** Measured once for each layout: JDK 8 has no compact strings, and ZGC no compressed references. */
    private String footprint(PlantedCase planted) throws IOException {
        int jdk = planted.jdk() == 8 ? 8 : 17;
        Path file = Files.createDirectories(folder.resolve("footprints"))
                .resolve(planted.service() + "-jdk" + jdk + (planted.zgc() ? "-uncompressed" : "") + ".txt");
        if (!Files.exists(file)) {
            List<String> arguments = new ArrayList<>(Flags.split(EXACT_LIVE_SET));
            arguments.add("-XX:" + (planted.zgc() ? "-" : "+") + "UseCompressedOops");
            arguments.addAll(List.of(Footprint.class.getName(), planted.service()));
            try (Scratch scratch = Scratch.create()) {
                Exit exit = java(jdk, arguments, scratch, Duration.ofMinutes(2));
                if (!exit.ok()) {
                    throw new IllegalStateException(arguments + " failed: " + exit.cause());
                }
                Files.writeString(file, exit.out());
            }
        }
        return Files.readString(file).strip();
    }

    private static Exit java(int jdk, List<String> arguments, Scratch scratch, Duration bound) {
        Path classes = Discovery.source(Serve.class);
        String libraries = classes.resolveSibling("lib") + File.separator + "*";
        List<String> all = new ArrayList<>(List.of("-cp", classes + File.pathSeparator + libraries));
        all.addAll(arguments);
        return ChildJvm.run(Jdks.select(List.of(String.valueOf(jdk))).get(0), all, scratch.path(), bound);
    }
}
