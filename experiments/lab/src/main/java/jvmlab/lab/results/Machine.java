package jvmlab.lab.results;

import org.jspecify.annotations.Nullable;

/** The hardware and OS of a measurement. It names neither the host nor the user. */
public record Machine(@Nullable String cpu, int cores, String arch, String os) {
    public String describe() {
        return (cpu == null ? "" : cpu + ", ") + cores + " cores, " + arch + ", " + os;
    }
}
