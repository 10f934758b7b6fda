package jvmlab.probes.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** The log that the static initialisers of specimens write to. Reading it never touches a specimen. */
public final class Initialisers {
    private static final List<String> LOG = new ArrayList<>();

    private Initialisers() {}

    /** Returns a number that is no constant, so that it can be the value of a field, also in an interface. */
    public static int ran(String name) {
        LOG.add(name);
        return LOG.size();
    }

    /** The initialisers that {@code action} causes to run, in order. */
    public static List<String> during(Callable<?> action) throws Exception {
        LOG.clear();
        action.call();
        return new ArrayList<>(LOG);
    }

    /** Those that a static method of the first specimen causes to run, in fresh copies of them all. */
    public static List<String> ofCall(String method, Class<?>... specimens) throws Exception {
        return during(() -> Specimens.call(Specimens.loader(specimens), specimens[0], method));
    }
}
