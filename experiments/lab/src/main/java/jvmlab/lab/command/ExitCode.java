package jvmlab.lab.command;

import jvmlab.lab.results.Completion;

/** What jvmlab tells a script. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int GATE_FAILED = 1;
    public static final int BAD_INPUT = 2;

    /** Some of the work failed, or jvmlab itself did. */
    public static final int SOME_FAILED = 3;

    public static final int GATE_COULD_NOT_TELL = 4;

    private ExitCode() {}

    public static int of(Completion completion) {
        if (completion.gateFailed()) {
            return GATE_FAILED;
        }
        if (completion.someFailed() || !completion.missing().isEmpty()) {
            return SOME_FAILED;
        }
        return completion.gateUnsure() ? GATE_COULD_NOT_TELL : DONE;
    }
}
