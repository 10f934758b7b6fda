package jvmlab.claim;

public enum Verdict {
    HOLDS("holds"),
    REFUTED("refuted"),
    NOT_APPLICABLE("not-applicable"),
    ERROR("error");

    private final String label;

    Verdict(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
