package jvmlab.lab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import jvmlab.lab.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point: chooses the command, and turns what it throws into a message and an exit code. */
@Command(
        name = "jvmlab",
        description = "Measures what HotSpot does when it loads classes, allocates objects and promotes them.",
        footer = "%nExample:%n  jvmlab run",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        usageHelpAutoWidth = true,
        sortOptions = false,
        scope = ScopeType.INHERIT)
public final class Main {
    private static final Class<?>[] COMMANDS = {
        // In the order of --help.
        RunCommand.class,
        JdksCommand.class,
        BenchCommand.class,
        CompareCommand.class,
        LayoutCommand.class,
        GcLogCommand.class,
        TenuringCommand.class,
        ClaimsCommand.class,
        ReportCommand.class,
        CompletionCommand.class,
    };

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show the stack trace of an error.")
    private boolean debug;

    public static void main(String[] arguments) {
        CommandLine jvmlab = commandLine(arguments);
        jvmlab.setOut(new PrintWriter(System.out, true, UTF_8));
        jvmlab.setErr(new PrintWriter(System.err, true, UTF_8));
        int exit = jvmlab.execute(arguments.length == 0 ? new String[] {"--help"} : arguments);
        jvmlab.getOut().flush();
        System.exit(exit);
    }

    static CommandLine commandLine(String... arguments) {
        var main = new Main();
        var jvmlab = new CommandLine(main);
        Map<String, Class<?>> commands = new LinkedHashMap<>();
        Arrays.stream(COMMANDS)
                .forEach(type -> commands.put(type.getAnnotation(Command.class).name(), type));
        // Modelling a command takes reflection, so the others are left out once the command is known.
        if (arguments.length > 0 && commands.containsKey(arguments[0])) {
            commands.keySet().retainAll(Set.of(arguments[0]));
        }
        commands.values().forEach(jvmlab::addSubcommand);
        return jvmlab.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((error, given) -> wrongUsage(error))
                .setExecutionExceptionHandler((error, command, parsed) -> main.failed(error, command.getErr()));
    }

    private static int wrongUsage(ParameterException error) {
        CommandLine command = error.getCommandLine();
        command.getErr().println("jvmlab: " + error.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(error, command.getErr())) {
            command.getErr().println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        }
        return ExitCode.BAD_INPUT;
    }

    private int failed(Exception error, PrintWriter err) {
        if (debug) {
            error.printStackTrace(err);
        }
        if (error instanceof InputException) {
            err.println("jvmlab: " + error.getMessage());
            return ExitCode.BAD_INPUT;
        }
        if (error instanceof UncheckedIOException) {
            err.println("jvmlab: " + error.getMessage() + " (" + error.getCause() + ")");
        } else if (!(error instanceof CancellationException)) {
            err.println("jvmlab: internal error: " + error + ". Run again with --debug for the stack trace.");
        }
        return ExitCode.SOME_FAILED;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"jvmlab " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
