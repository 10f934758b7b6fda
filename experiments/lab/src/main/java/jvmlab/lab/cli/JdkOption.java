package jvmlab.lab.cli;

import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.Jdks;
import picocli.CommandLine.Option;

/** {@code --jdk}, for each command that starts JVMs. */
final class JdkOption {
    @Option(
            names = "--jdk",
            paramLabel = "HOME|VERSION|all",
            description = "A JDK to measure; repeatable. Default: the one that jvmlab runs on.")
    private List<String> choices = new ArrayList<>();

    List<Jdk> jdks() {
        return Jdks.select(choices);
    }
}
