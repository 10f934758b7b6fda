package jvmlab.lab.cli;

import java.util.concurrent.Callable;
import jvmlab.lab.jvm.Inventory;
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
        output.print(JdksPage.of(Inventory.take()));
        return ExitCode.DONE;
    }
}
