package jvmlab.lab.jvm;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** HotSpot's garbage collectors. */
public enum Collector {
    SERIAL("Serial", "UseSerialGC"),
    PARALLEL("Parallel", "UseParallelGC"),
    /** The young collector that comes with CMS. */
    PARNEW("ParNew", "UseConcMarkSweepGC"),
    G1("G1", "UseG1GC"),
    Z("ZGC", "UseZGC"),
    SHENANDOAH("Shenandoah", "UseShenandoahGC"),
    EPSILON("Epsilon", "UseEpsilonGC");

    private final String label;
    private final String flagName;

    Collector(String label, String flagName) {
        this.label = label;
        this.flagName = flagName;
    }

    /** The collector that a {@link FlagTable} shows to be in use. JDK 8 sets no flag when it falls back to Serial. */
    public static Collector inUse(Map<String, String> flagTable) {
        return Arrays.stream(values())
                .filter(collector -> "true".equals(flagTable.get(collector.flagName)))
                .findFirst()
                .orElse(SERIAL);
    }

    /** The collector that this command-line flag switches on, if any. */
    public static Optional<Collector> selectedBy(String flag) {
        return switch (flag) {
            case "-XX:+UseParallelOldGC" -> Optional.of(PARALLEL);
            case "-XX:+UseParNewGC" -> Optional.of(PARNEW);
            default ->
                Arrays.stream(values())
                        .filter(collector -> flag.equals(collector.flag()))
                        .findFirst();
        };
    }

    public String label() {
        return label;
    }

    public String flag() {
        return "-XX:+" + flagName;
    }

    /** The flags that select it on any JDK that has it. */
    public List<String> flags() {
        return optional() ? List.of("-XX:+UnlockExperimentalVMOptions", flag()) : List.of(flag());
    }

    public boolean availableOn(Jdk jdk) {
        // A vendor can leave out an optional collector and keep its flag, so only a start can tell.
        return jdk.hasFlag(flagName)
                && (!optional() || FlagTable.print(jdk, flags()).ok());
    }

    private boolean optional() {
        return this == Z || this == SHENANDOAH || this == EPSILON;
    }
}
