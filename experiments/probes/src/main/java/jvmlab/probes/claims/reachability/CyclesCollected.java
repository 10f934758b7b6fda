package jvmlab.probes.claims.reachability;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "cycles-collected",
        topic = Topic.REACHABILITY,
        statement = "The JVM traces reachability rather than counting references, so cycles are freed.",
        truth =
                "Each collector starts from the roots and keeps what it can reach. References among unreachable objects count for nothing.",
        control = "The same cycle must survive while a list outside it holds one of its nodes.",
        expect = Verdict.HOLDS,
        except = @Claim.Except(collectors = "Epsilon", expect = Verdict.NOT_APPLICABLE),
        flags = "-XX:-DisableExplicitGC")
final class CyclesCollected implements Probe {
    @Override
    public Observation observe() {
        return freed(false);
    }

    @Override
    public Control control() {
        return Control.mustRefute(freed(true));
    }

    private static Observation freed(boolean held) {
        List<Object> outside = new ArrayList<>();
        boolean freed = Vm.collects(cycle(held ? outside : new ArrayList<>()));
        return Observation.holdsIf(
                freed,
                "Two objects that refer to each other, with " + (outside.isEmpty() ? "no" : "a")
                        + " reference from outside, were " + (freed ? "freed." : "kept."));
    }

    /** In a frame of its own, so that no local variable still holds a node. */
    private static Reference<Object> cycle(List<Object> holder) {
        Object[] one = new Object[1];
        Object[] other = {one};
        one[0] = other;
        holder.add(one);
        return new WeakReference<>(other);
    }
}
