package jvmlab.lab.tenuring.experiments;

import static jvmlab.lab.tenuring.Heap.MB;

import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.jvm.Collector;
import jvmlab.lab.tenuring.Case;
import jvmlab.lab.tenuring.Experiment;
import jvmlab.lab.tenuring.Heap;
import jvmlab.lab.tenuring.Workload;
import jvmlab.lab.tenuring.Workloads;

/** When is a cohort promoted if the survivor space has room to spare? */
final class Ageing implements Experiment {
    @Override
    public String name() {
        return "ageing";
    }

    @Override
    public int position() {
        return 10;
    }

    @Override
    public String rule() {
        return "Each young collection that an object survives adds one to its age, and a collection promotes the "
                + "objects that it finds at the threshold. So MaxTenuringThreshold=n means collection n + 1.";
    }

    @Override
    public List<Case> cases(Heap heap) {
        Workload workload = Workloads.oneAge(MB);
        List<Case> cases = new ArrayList<>();
        for (int max : List.of(0, 1, 3, 15)) {
            String setting = "MaxTenuringThreshold=" + max;
            cases.add(Case.promotion(setting, heap.with("-XX:" + setting), workload));
        }
        if (heap.collector() == Collector.PARALLEL) {
            cases.add(Case.promotion(
                    "MaxTenuringThreshold=15, adaptive sizing", heap.with("-XX:+UseAdaptiveSizePolicy"), workload));
        }
        return cases;
    }
}
