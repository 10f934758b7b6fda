package jvmlab.lab.targets;

import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.UserJar;
import jvmlab.lab.jvm.Scratch;

/** How often, and how soon, a tolerance of 1% finds that a build does 2% more work. Arguments go to bench. */
public final class BenchSlowDown {
    private BenchSlowDown() {}

    public static void main(String[] arguments) throws Exception {
        String old = UserJar.current().toString();
        String slower = UserJar.build("slower", "newest", source -> source.replace("STEPS = 1000", "STEPS = 1020"))
                .toString();
        int found = 0;
        for (int i = 0; i < 10; i++) {
            try (Scratch folder = Scratch.create()) {
                List<String> words =
                        new ArrayList<>(List.of("Work.quiet", "--jar", old, "--jar", slower, "--tolerance", "1%"));
                words.addAll(List.of(arguments));
                BenchRun run = BenchRun.of(folder.path(), words);
                System.out.printf("%.1f s: %s%n", run.seconds(), run.ratios().get(0));
                found += run.count("slower") == 1 && run.seconds() <= 15 ? 1 : 0;
            }
        }
        System.out.printf("Found within 15 s in %d of 10 runs%n", found);
    }
}
