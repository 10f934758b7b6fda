package jvmlab.lab.cli;

import jvmlab.lab.report.Format;
import jvmlab.lab.report.Page;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --format}, for each command that prints results. */
final class FormatOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, csv or md.")
    private Format format = Format.TEXT;

    Format format() {
        return format;
    }

    void print(Page page) {
        command.commandLine().getOut().print(format.render(page));
        command.commandLine().getOut().flush();
    }
}
