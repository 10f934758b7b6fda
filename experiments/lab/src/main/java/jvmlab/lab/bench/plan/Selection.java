package jvmlab.lab.bench.plan;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import jvmlab.lab.InputException;
import jvmlab.lab.Secrets;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.jvm.UserFlags;
import org.jspecify.annotations.Nullable;

/**
 * What goes into one table: an entry of a matrix, or the command line alone.
 *
 * @param benchmarks in the order of the table's rows
 * @param params values that replace those of {@code @Param}
 * @param variants flags by name, the baseline first
 * @param compare the axis: jar, variant, jdk, benchmark, or a parameter
 */
public record Selection(
        Heading heading,
        List<Pattern> benchmarks,
        Map<String, List<String>> params,
        @Nullable String threads,
        Map<String, UserFlags> variants,
        @Nullable String compare) {

    /** Every benchmark of the jar, as its annotations have it. */
    public static Selection everything() {
        return new Selection(
                new Heading("Benchmarks", "Benchmarks", null, null),
                List.of(pattern("")),
                Map.of(),
                null,
                Map.of(),
                null);
    }

    public Selection {
        // The stored command has a parameter's values joined by commas, and must have that whole list masked.
        params.forEach((name, values) -> Secrets.remember(name + "=" + String.join(",", values)));
        if (threads != null && !threads.matches("h?max|[1-9]\\d{0,3}")) {
            throw new InputException("The thread count `" + threads + "` must be from 1 to 9999, max or hmax.");
        }
    }

    public static Pattern pattern(String regex) {
        try {
            return Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw new InputException("`" + regex + "` is not a regular expression: " + e.getDescription() + ".", e);
        }
    }
}
