package jvmlab.lab.targets;

import jvmlab.lab.jvm.Scratch;

/** What default settings make of identical sides, in 52 comparisons of everyday code whose forks differ a good deal. */
public final class BenchFalseAlarms {
    private BenchFalseAlarms() {}

    public static void main(String[] arguments) throws Exception {
        try (Scratch folder = Scratch.create()) {
            BenchRun run = BenchRun.ofTwins(folder.path(), "Noisy " + BenchRun.repeats(13));
            System.out.printf(
                    "%d comparisons in %.0f s: %d same, %d faster or slower, %d undecided%n",
                    run.ratios().size(),
                    run.seconds(),
                    run.count("same"),
                    run.count("faster") + run.count("slower"),
                    run.count("undecided"));
        }
    }
}
