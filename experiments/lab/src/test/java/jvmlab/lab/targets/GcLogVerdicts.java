package jvmlab.lab.targets;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The health verdict of {@code jvmlab gclog} against the causes planted in real programs.
 *
 * <p>Arguments: {@code [blind|tuning] [FOLDER]}. The logs stay in the folder, so changed rules are scored on the same.
 */
public final class GcLogVerdicts {
    private record Score(String cause, String verdict) {
        boolean right() {
            return verdict.equals(cause);
        }

        boolean sickCalledHealthy() {
            return verdict.equals("healthy") && !right() && !cause.equals("unknown");
        }
    }

    private GcLogVerdicts() {}

    public static void main(String[] args) throws IOException {
        PlantedRuns runs = PlantedRuns.of(args);
        List<Score> scores = new ArrayList<>();
        for (PlantedCase planted : runs.cases()) {
            Optional<Path> log = runs.log(planted);
            if (log.isPresent()) {
                String verdict =
                        PlantedRuns.analysis(log.get()).at("/health/verdict").asString();
                var score = new Score(planted.cause(), verdict.isEmpty() ? "none" : verdict);
                scores.add(score);
                if (!score.right()) {
                    System.out.println("Miss: " + planted.name() + " was called " + score.verdict());
                }
            }
        }
        System.out.printf("%n%-16s %5s %5s %7s %15s%n", "Planted", "logs", "right", "share", "called healthy");
        for (String cause : scores.stream().map(Score::cause).distinct().toList()) {
            print(
                    cause,
                    scores.stream().filter(score -> score.cause().equals(cause)).toList());
        }
        print("All", scores);
        System.out.printf(
                "%nSick runs called healthy: %d. Cases left out because the plant did not take: %d.%n",
                scores.stream().filter(Score::sickCalledHealthy).count(),
                runs.cases().size() - scores.size());
    }

    private static void print(String name, List<Score> scores) {
        long right = scores.stream().filter(Score::right).count();
        System.out.printf(
                Locale.ROOT,
                "%-16s %5d %5d %6.1f%% %15d%n",
                name,
                scores.size(),
                right,
                100.0 * right / scores.size(),
                scores.stream()
                        .filter(score -> score.verdict().equals("healthy"))
                        .count());
    }
}
