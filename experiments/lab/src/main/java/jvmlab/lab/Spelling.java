package jvmlab.lab;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a user probably meant. */
public final class Spelling {
    private Spelling() {}

    /** The candidate that is fewest edits from {@code typed}, ignoring case. There must be at least one. */
    public static String nearest(String typed, Collection<String> candidates) {
        var edits = LevenshteinDistance.getDefaultInstance();
        String lower = typed.toLowerCase(Locale.ROOT);
        return candidates.stream()
                .min(Comparator.<String>comparingInt(name -> edits.apply(lower, name.toLowerCase(Locale.ROOT)))
                        .thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }
}
