package jvmlab.claim;

import java.util.Locale;

/** In the order of the output. */
public enum Topic {
    LINKING,
    INITIALISATION,
    BUILT_IN_LOADERS,
    DELEGATION,
    UNLOADING,
    RUNTIME_AREAS,
    GENERATIONS,
    PROMOTION,
    ALLOCATION,
    ESCAPE_ANALYSIS,
    LAYOUT,
    REACHABILITY;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
