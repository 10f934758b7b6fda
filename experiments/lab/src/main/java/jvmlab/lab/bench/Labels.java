package jvmlab.lab.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Short names for the things in a table. */
public final class Labels {
    private Labels() {}

    /** Tells equal names apart: a, a#2. */
    static List<String> numbered(List<String> names) {
        Map<String, Integer> seen = new HashMap<>();
        return names.stream()
                .map(name -> {
                    int count = seen.merge(name, 1, Integer::sum);
                    return count == 1 ? name : name + "#" + count;
                })
                .toList();
    }

    /** Class.method, without the package. */
    public static String shortName(String benchmark) {
        return benchmark.substring(benchmark.lastIndexOf('.', benchmark.lastIndexOf('.') - 1) + 1);
    }
}
