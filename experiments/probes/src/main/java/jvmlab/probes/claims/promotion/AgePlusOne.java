package jvmlab.probes.claims.promotion;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Claim.Except;
import jvmlab.claim.Control;
import jvmlab.claim.NotApplicable;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.UnsafeAccess;
import jvmlab.probes.claims.Vm;
import jvmlab.probes.tenuring.Garbage;

@Claim(
        id = "age-plus-one",
        topic = Topic.PROMOTION,
        statement = "Each young collection that an object survives adds one to its age.",
        truth =
                "The age is four bits of the object's mark word, and the collector adds one when it copies the object to a survivor space. Counting stops at promotion.",
        control = "With MaxTenuringThreshold=2, the age must be seen to rise and then to stop.",
        expect = Verdict.HOLDS,
        except =
                @Except(
                        expect = Verdict.NOT_APPLICABLE,
                        collectors = {"ZGC", "Shenandoah", "Epsilon"}),
        flags = {"-Xms64m", "-Xmx64m", "-Xmn24m", "-XX:MaxTenuringThreshold=15", "-XX:-UseAdaptiveSizePolicy"},
        controlFlags = "-XX:MaxTenuringThreshold=2",
        alone = true)
final class AgePlusOne implements Probe {
    private static final int COLLECTIONS = 5;
    private static final int AGE_SHIFT = 3;
    private static final int AGE_MASK = 0xF;

    @Override
    public Observation observe() throws ReflectiveOperationException {
        List<Long> ages = ages();
        return Observation.holdsIf(ages.equals(Arrays.asList(0L, 1L, 2L, 3L, 4L, 5L)), evidence(ages));
    }

    @Override
    public Control control() throws ReflectiveOperationException {
        List<Long> ages = ages();
        return Control.passesIf(
                ages.get(1) > ages.get(0) && ages.get(COLLECTIONS).equals(ages.get(COLLECTIONS - 1)), evidence(ages));
    }

    private static String evidence(List<Long> ages) {
        return "Before and after each of " + COLLECTIONS + " young collections, the age in an object's header read "
                + ages + ".";
    }

    private static List<Long> ages() throws ReflectiveOperationException {
        NotApplicable.unless(
                ManagementFactory.getMemoryPoolMXBeans().stream()
                        .anyMatch(pool -> pool.getName().contains("Survivor")),
                "This collector has no survivor space.");
        // What start-up left in eden could crowd the survivor space, and so lower the threshold.
        Vm.collect();
        Object survivor = new Object();
        List<Long> ages = new ArrayList<>();
        for (int i = 0; i <= COLLECTIONS; i++) {
            Garbage.collect(i == 0 ? 0 : 1);
            long markWord = (Long) UnsafeAccess.call("getLong", survivor, 0L);
            ages.add((markWord >>> AGE_SHIFT) & AGE_MASK);
        }
        return ages;
    }
}
