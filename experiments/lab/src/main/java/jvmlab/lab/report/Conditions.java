package jvmlab.lab.report;

import static java.util.stream.Collectors.joining;
import static jvmlab.lab.report.Table.left;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import jvmlab.lab.bench.CellRecord;
import jvmlab.lab.bench.ComparisonRecord;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.JdkBuild;
import jvmlab.lab.results.Invocation;
import jvmlab.lab.results.Machine;

/** What the figures of a report were measured on, and with which flags and commands. */
final class Conditions {
    private final Records records;
    private final Set<Machine> machines = new LinkedHashSet<>();
    private final Set<JdkBuild> jdks = new LinkedHashSet<>();

    /** For each row of the table of flags, the JDKs that it holds for. */
    private final Map<List<String>, Set<Integer>> flags = new LinkedHashMap<>();

    Conditions(Records records) {
        this.records = records;
        for (ComparisonRecord comparison : records.bench().comparisons()) {
            for (CellRecord cell : comparison.sides()) {
                add(comparison.machine(), cell.jdk());
                String benchmark = cell.id().benchmark().replaceFirst(".*?([^.]*)\\.[^.]*$", "$1");
                add(benchmark, Objects.toString(cell.id().variant(), ""), cell.flags(), cell.jdk());
            }
        }
        records.layouts().forEach(run -> {
            add(run.machine(), run.jdk());
            run.modes().stream()
                    .filter(answer -> answer.inspection() != null)
                    .forEach(answer -> add(
                            "layout",
                            answer.mode().label(),
                            Flags.merge(run.flags(), answer.mode().flags()),
                            run.jdk()));
        });
        records.tenuring().forEach(record -> add(record.machine(), record.jdk()));
        records.claims().forEach(run -> {
            add(run.machine(), run.jdk());
            add("claims", "", run.flags(), run.jdk());
        });
    }

    private void add(Machine machine, JdkBuild jdk) {
        machines.add(machine);
        jdks.add(jdk);
    }

    private void add(String what, String variant, List<String> given, JdkBuild jdk) {
        if (!given.isEmpty()) {
            flags.computeIfAbsent(List.of(what, variant, String.join(" ", given)), key -> new TreeSet<>())
                    .add(jdk.feature());
        }
    }

    List<Integer> features() {
        return jdks.stream().map(JdkBuild::feature).distinct().sorted().toList();
    }

    /** Empty for a user's GC log, which names no machine. */
    String summary() {
        return machines.isEmpty()
                ? ""
                : "Measured on JDK " + features().stream().map(String::valueOf).collect(joining(", ")) + ", on "
                        + machines.stream().map(Machine::describe).collect(joining(" and on ")) + ".";
    }

    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        if (!jdks.isEmpty()) {
            blocks.add(new Block.Heading("Machine and JDKs"));
            blocks.add(new Block.Paragraph(summary()));
            blocks.add(new Table(
                    List.of(left("JDK"), left("Build"), left("Vendor"), left("VM")),
                    jdks.stream()
                            .sorted(Comparator.comparingInt(JdkBuild::feature))
                            .map(jdk -> List.of(String.valueOf(jdk.feature()), jdk.version(), jdk.vendor(), jdk.vm()))
                            .toList()));
        }
        List<String> commands = records.commands().stream()
                .map(Invocation::commandLine)
                .distinct()
                .toList();
        if (!commands.isEmpty()) {
            blocks.add(new Block.Heading("To reproduce it"));
            if (commands.size() > 1) {
                blocks.add(new Block.Paragraph("These commands wrote the records. Where two measure the same thing in"
                        + " one folder, the later one counts."));
            }
            blocks.add(new Block.Verbatim(commands));
        }
        if (!flags.isEmpty()) {
            List<List<String>> rows = new ArrayList<>();
            flags.forEach((row, features) -> rows.add(List.of(
                    row.get(0),
                    row.get(1),
                    features.stream().map(String::valueOf).collect(joining(", ")),
                    row.get(2))));
            blocks.add(new Block.Heading("Flags"));
            blocks.add(new Table(List.of(left("Measured"), left("Variant"), left("JDK"), left("Flags")), rows));
        }
        return blocks;
    }
}
