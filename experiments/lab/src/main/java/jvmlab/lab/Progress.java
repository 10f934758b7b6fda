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

    /** Something that the user should read. */
    void note(String message);
}
