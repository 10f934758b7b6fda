package jvmlab.claim;

/** Thrown where this JDK, this OS or the user's flags leave nothing to observe. */
public final class NotApplicable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** @param why a sentence for the user */
    public NotApplicable(String why) {
        super(why);
    }

    public static void unless(boolean applies, String why) {
        if (!applies) {
            throw new NotApplicable(why);
        }
    }
}
