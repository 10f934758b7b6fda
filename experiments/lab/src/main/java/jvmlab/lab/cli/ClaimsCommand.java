package jvmlab.lab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jvmlab.claim.Verdict;
import jvmlab.lab.InputException;
import jvmlab.lab.claims.Catalogue;
import jvmlab.lab.claims.ClaimRun;
import jvmlab.lab.claims.Claims;
import jvmlab.lab.claims.Entry;
import jvmlab.lab.claims.UserFlags;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.report.ClaimListPage;
import jvmlab.lab.report.ClaimsPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "claims",
        description = "Test what tutorials say about the JVM, by experiment, on your JDKs and flags.",
        footer = {
            "%nExamples:",
            "  jvmlab claims",
            "  jvmlab claims unused-never-loaded",
            "  jvmlab claims --jdk all --changes",
            "  jvmlab claims allocation --flags='-XX:+UseSerialGC -XX:-UseTLAB'"
        })
final class ClaimsCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID|TOPIC", description = "The claims to test. Default: all. Ids are shown in full.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--flags", paramLabel = "FLAGS", description = "The JVM flags of the configuration to test.")
    private List<String> flags = new ArrayList<>();

    @Option(names = "--changes", description = "Show only the claims whose verdict differs between the JDKs.")
    private boolean changes;

    @Option(names = "--details", description = "Show each claim in full: evidence, control and explanation.")
    private boolean details;

    @Option(names = "--list", description = "List the claims, and test nothing.")
    private boolean list;

    @Mixin
    private JdkOption jdk;

    @Mixin
    private FormatOption output;

    @Mixin
    private OutOption out;

    @Override
    public Integer call() {
        List<Entry> entries = Catalogue.select(names);
        if (list) {
            output.print(ClaimListPage.of(entries));
            return ExitCode.DONE;
        }
        var user = new UserFlags(
                flags.stream().flatMap(text -> Flags.split(text).stream()).toList());
        List<Jdk> jdks = jdk.jdks();
        if (changes && jdks.size() < 2) {
            throw new InputException("--changes compares JDKs, so it needs two or more. Add --jdk all.");
        }
        List<ClaimRun> runs = out.measure(new Claims(jdks, entries, user)::run);
        boolean allNamed = entries.stream().allMatch(entry -> names.stream().anyMatch(entry.id()::equalsIgnoreCase));
        output.print(ClaimsPage.of(runs, details || allNamed, changes));
        return ExitCode.of(false, anyFailed(runs));
    }

    static boolean anyFailed(List<ClaimRun> runs) {
        return runs.stream().flatMap(run -> run.findings().stream()).anyMatch(finding -> finding.is(Verdict.ERROR));
    }
}
