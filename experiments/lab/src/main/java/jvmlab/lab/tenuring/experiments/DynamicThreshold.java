package jvmlab.lab.tenuring.experiments;

import static jvmlab.lab.tenuring.Workloads.MARGIN;
import static jvmlab.lab.tenuring.Workloads.burst;
import static jvmlab.lab.tenuring.Workloads.oneAge;
import static jvmlab.lab.tenuring.Workloads.threeAges;

import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.tenuring.Case;
import jvmlab.lab.tenuring.Experiment;
import jvmlab.lab.tenuring.Heap;

/** How full may the survivor space be before the threshold falls, and when does the fall take effect? */
final class DynamicThreshold implements Experiment {
    @Override
    public String name() {
        return "dynamic-threshold";
    }

    @Override
    public int position() {
        return 20;
    }

    @Override
    public String rule() {
        return "The target is TargetSurvivorRatio percent of a survivor space. After a collection the survivors are "
                + "summed from age 1 up, and the first age at which the sum is above the target is the threshold of "
                + "the next collection, whatever dies in between.";
    }

    @Override
    public List<Case> cases(Heap heap) {
        List<Case> cases = new ArrayList<>();
        for (int ratio : List.of(30, 50, 90)) {
            String setting = "TargetSurvivorRatio=" + ratio;
            Heap tuned = heap.with("-XX:" + setting);
            cases.add(Case.promotion(setting + ", 2 KB below", tuned, oneAge(tuned.desiredBytes() - MARGIN)));
            cases.add(Case.promotion(setting + ", 2 KB above", tuned, oneAge(tuned.desiredBytes() + MARGIN)));
        }
        long target = heap.desiredBytes();
        cases.add(Case.promotion("three ages, together 2 KB below", heap, threeAges(target - MARGIN)));
        cases.add(Case.promotion("three ages, together 2 KB above", heap, threeAges(target + MARGIN)));

        cases.add(Case.promotion("a burst at collection 3", heap, burst(target, false)));
        cases.add(Case.promotion("a burst at collection 3, dead by 4", heap, burst(target, true)));

        return heap.collector() != Collector.PARALLEL
                ? cases
                : cases.stream()
                        .map(one -> one.because("Parallel keeps no age table and ignores TargetSurvivorRatio. With "
                                + "adaptive sizing off, its threshold stays at the maximum."))
                        .toList();
    }
}
