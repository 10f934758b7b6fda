package jvmlab.lab.cli;

import java.util.concurrent.Callable;
import jvmlab.lab.jvm.InstalledJdk;
import jvmlab.lab.jvm.Jdks;
import jvmlab.lab.report.JdksPage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "jdks",
        description = "List the JDKs found, and the collectors of each.",
        footer = "%nExample:%n  jvmlab jdks --format json")
final class JdksCommand implements Callable<Integer> {
    @Mixin
    private FormatOption output;

    @Override
    public Integer call() {
        Jdks.Found found = Jdks.find();
        output.print(
                JdksPage.of(found.jdks().parallelStream().map(InstalledJdk::of).toList(), found.refused()));
        return ExitCode.DONE;
    }
}
