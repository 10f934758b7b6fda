package jvmlab.lab;

/** How an experiment, which never prints, tells its caller how far it is. Safe to call from several threads. */
public interface Progress {
    Progress NONE = new Progress() {
        @Override
        public void step(int done, int total, String what) {}

        @Override
        public void note(String message) {}
    };

    /** {@code done} of {@code total} units of work are finished. */
    void step(int done, int total, String what);

    /**
     * For work that is counted in seconds. It ends with a last {@link #step}.
     *
     * @param mayEndSooner whether {@code left} is a limit, and not an estimate
     */
    default void time(int spent, int left, boolean mayEndSooner, String what) {}

    /** Something that the user should read. */
    void note(String message);
}
