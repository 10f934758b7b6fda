package jvmlab.lab.report;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Names the files of a report, so that no two collide on any file system, whatever users call their matrices. */
final class FileNames {
    private static final int LONGEST = 60;
    private static final String WINDOWS_DEVICES = "con|prn|aux|nul|(com|lpt)\\d";

    private final Predicate<String> mayWrite;
    private final Set<String> taken = new HashSet<>();

    FileNames(Predicate<String> mayWrite) {
        this.mayWrite = mayWrite;
    }

    /** The first of NAME, NAME-2, NAME-3 ... that is free with each ending. */
    String take(String wanted, String... endings) {
        String stem = wanted.substring(0, Math.min(LONGEST, wanted.length()));
        for (int number = 1; ; number++) {
            String name = number == 1 ? stem : stem + "-" + number;
            if (!name.matches(WINDOWS_DEVICES)
                    && Arrays.stream(endings).allMatch(ending -> mayWrite.test(name + ending))
                    && taken.add(name.toLowerCase(Locale.ROOT))) {
                return name;
            }
        }
    }

    /** In the same order. A matrix that is titled Claims gives way to the claims. */
    Map<String, Chapter> takeAll(List<Chapter> chapters) {
        String[] names = new String[chapters.size()];
        for (boolean matrices : List.of(false, true)) {
            for (int i = 0; i < names.length; i++) {
                if ((chapters.get(i).kind() == Chapter.Kind.BENCH) == matrices) {
                    names[i] = take(chapters.get(i).page().name(), ".md", ".csv");
                }
            }
        }
        Map<String, Chapter> named = new LinkedHashMap<>();
        for (int i = 0; i < names.length; i++) {
            named.put(names[i], chapters.get(i));
        }
        return named;
    }
}
