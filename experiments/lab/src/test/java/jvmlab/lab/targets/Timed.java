package jvmlab.lab.targets;

import java.util.List;
import jvmlab.lab.Lab;

/** One whole command, timed from outside. */
record Timed(Lab.Result result, double seconds) {
    static Timed of(ProcessBuilder command) {
        long start = System.nanoTime();
        Lab.Result result = Lab.run(command);
        return new Timed(result, (System.nanoTime() - start) / 1e9);
    }

    /** The time of a command that has to succeed. */
    static double seconds(ProcessBuilder command) {
        Timed timed = of(command);
        if (timed.result().exit() != 0) {
            throw new IllegalStateException(
                    command.command() + " failed: " + timed.result().err());
        }
        return timed.seconds();
    }

    static double median(List<Double> seconds) {
        return seconds.stream().sorted().toList().get(seconds.size() / 2);
    }
}
