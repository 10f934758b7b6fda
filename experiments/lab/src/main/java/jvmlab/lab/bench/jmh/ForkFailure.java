package jvmlab.lab.bench.jmh;

import jvmlab.lab.results.Status;

/** Why a cell can have no further fork. */
public final class ForkFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Status status;
    private final String reason;

    public ForkFailure(Status status, String reason) {
        super(reason);
        this.status = status;
        this.reason = reason;
    }

    public Status status() {
        return status;
    }

    public String reason() {
        return reason;
    }
}
