package jvmlab.lab.layout;

import java.util.List;
import java.util.Optional;
import jvmlab.lab.jvm.FlagCheck;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.jvm.UserFlags;
import jvmlab.lab.results.Redaction;
import jvmlab.lab.results.Status;

/** Measures one plan on one JDK in several modes. Nothing in it is timed, so its JVMs run side by side. */
public final class InEachMode {
    private final Jdk jdk;
    private final UserFlags flags;
    private final Optional<String> refusal;

    /** Throws {@link InputException} if a flag is wrong on any JDK. */
    public InEachMode(Jdk jdk, UserFlags flags) {
        this.jdk = jdk;
        this.flags = flags;
        refusal = FlagCheck.unsupported(jdk, flags.applied());
    }

    public List<LayoutRun.InMode> measure(LayoutPlan plan, List<Mode> modes, Runnable modeDone) {
        try (var inspector = new Inspector(jdk, plan)) {
            return modes.parallelStream()
                    .map(mode -> {
                        LayoutRun.InMode answer = inspect(inspector, mode);
                        modeDone.run();
                        return answer;
                    })
                    .toList();
        }
    }

    private LayoutRun.InMode inspect(Inspector inspector, Mode mode) {
        List<String> own = mode.flags(jdk, flags.kept());
        Optional<String> lacking = mode.lackedBy(jdk).or(() -> refusal);
        if (lacking.isEmpty()) {
            try {
                Inspector.Answer answer = inspector.inspect(Flags.merge(flags.applied(), own));
                lacking = FlagCheck.overruled(jdk, own, answer.flags());
                if (lacking.isEmpty()) {
                    return new LayoutRun.InMode(mode, Status.OK, null, answer.inspection(), own);
                }
            } catch (ProbeFailure failure) {
                return new LayoutRun.InMode(mode, Status.FAILED, failure.getMessage(), null, own);
            }
        }
        return new LayoutRun.InMode(mode, Status.UNSUPPORTED, Redaction.text(lacking.get()), null, own);
    }
}
