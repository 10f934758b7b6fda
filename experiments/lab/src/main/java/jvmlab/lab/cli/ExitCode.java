package jvmlab.lab.cli;

/** What jvmlab tells a script. */
final class ExitCode {
    static final int DONE = 0;
    static final int GATE_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int SOME_FAILED = 3;

    private ExitCode() {}

    static int of(boolean gateFailed, boolean someFailed) {
        if (gateFailed) {
            return GATE_FAILED;
        }
        return someFailed ? SOME_FAILED : DONE;
    }
}
