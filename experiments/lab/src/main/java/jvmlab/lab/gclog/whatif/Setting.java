package jvmlab.lab.gclog.whatif;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jvmlab.lab.InputException;
import jvmlab.lab.JvmSize;
import jvmlab.lab.Spelling;
import jvmlab.lab.gclog.AgeTable;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** The flags that the model covers. One that is null stays as it was in the log. */
public record Setting(
        @Nullable Long youngBytes,
        @Nullable Integer survivorRatio,
        @Nullable Integer targetSurvivorRatio,
        @Nullable Integer maxThreshold) {
    static final Setting AS_LOGGED = new Setting(null, null, null, null);

    private static final String YOUNG = "-Xmn";
    private static final String SURVIVOR = "-XX:SurvivorRatio";
    private static final String TARGET = "-XX:TargetSurvivorRatio";
    private static final String THRESHOLD = "-XX:MaxTenuringThreshold";
    private static final List<String> COVERED = List.of(YOUNG, SURVIVOR, TARGET, THRESHOLD);
    private static final String COVERS =
            "--what-if covers " + YOUNG + ", " + SURVIVOR + ", " + TARGET + " and " + THRESHOLD + ".";

    private static final String UNITS = "kmgt";

    /** As on a JVM's command line, the last of two equal flags counts. */
    public static Setting parse(List<String> flags) {
        if (flags.isEmpty()) {
            throw new InputException("There are no flags to predict for. " + COVERS);
        }
        Map<String, String> values = new HashMap<>();
        for (String flag : flags) {
            String name = flag.startsWith(YOUNG) ? YOUNG : flag.split("=", 2)[0];
            if (!COVERED.contains(name)) {
                throw new InputException("Cannot predict the effect of " + flag + ". " + advice(name) + COVERS);
            }
            values.put(
                    name,
                    flag.substring(name.equals(YOUNG) ? name.length() : Math.min(name.length() + 1, flag.length())));
        }
        String young = values.get(YOUNG);
        return new Setting(
                young == null ? null : size(young),
                number(values, SURVIVOR, 1, 1_000_000),
                number(values, TARGET, 0, 100),
                number(values, THRESHOLD, 0, AgeTable.MAX_AGE));
    }

    private static String advice(String name) {
        if (name.matches("-XX:(NewRatio|(Max)?NewSize|G1(Max)?NewSizePercent)")) {
            return "Give the young generation's size with -Xmn instead. ";
        }
        String meant = Spelling.nearest(name, List.of(SURVIVOR, TARGET, THRESHOLD));
        boolean close = LevenshteinDistance.getDefaultInstance().apply(name, meant) <= 4;
        return close ? "Did you mean " + meant + "? " : "";
    }

    private static long size(String text) {
        double bytes = JvmSize.parse(text);
        if (bytes >= 1L << 20 && bytes < 1L << 44) {
            return (long) bytes;
        }
        throw new InputException(YOUNG + text + " needs a whole size from 1m to 15t, as in -Xmn512m.");
    }

    private static @Nullable Integer number(Map<String, String> values, String name, int least, int most) {
        String text = values.get(name);
        if (text == null) {
            return null;
        }
        int value = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (value < least || value > most) {
            throw new InputException(name + "=" + text + " needs a whole number from " + least + " to " + most + ".");
        }
        return value;
    }

    Setting withMaxThreshold(@Nullable Integer threshold) {
        return new Setting(youngBytes, survivorRatio, targetSurvivorRatio, threshold);
    }

    /** In the form that a JVM takes. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        if (youngBytes != null) {
            int unit = Math.min(Long.numberOfTrailingZeros(youngBytes) / 10, 3);
            flags.add(YOUNG + (youngBytes >> (10 * unit)) + (unit == 0 ? "" : UNITS.substring(unit - 1, unit)));
        }
        if (survivorRatio != null) {
            flags.add(SURVIVOR + "=" + survivorRatio);
        }
        if (targetSurvivorRatio != null) {
            flags.add(TARGET + "=" + targetSurvivorRatio);
        }
        if (maxThreshold != null) {
            flags.add(THRESHOLD + "=" + maxThreshold);
        }
        return flags;
    }
}
