package jvmlab.lab.layout.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jvmlab.lab.command.Feature;
import jvmlab.lab.layout.LayoutRun;
import jvmlab.lab.layout.Layouts;
import jvmlab.lab.layout.heap.HeapRun;
import jvmlab.lab.layout.heap.Heaps;
import jvmlab.lab.report.Chapter;
import jvmlab.lab.report.ReportPart;
import jvmlab.lab.report.Setup;
import jvmlab.lab.results.RunFolder;

/** Registers {@code layout}, and gives a report its chapter. */
public final class LayoutFeature implements Feature {
    @Override
    public List<Class<?>> commands() {
        return List.of(LayoutCommand.class);
    }

    @Override
    public ReportPart read(List<RunFolder> folders) {

        List<LayoutRun> runs = Layouts.load(folders);
        LayoutData.Output data = LayoutData.json(runs);
        List<HeapRun> heaps = Heaps.load(folders);
        HeapPage.Output ofHeaps = HeapPage.json(heaps);
        List<Chapter> chapters = new ArrayList<>();
        if (!runs.isEmpty()) {
            chapters.add(Chapter.of(LayoutPage.of(runs, data)));
        }
        if (!heaps.isEmpty()) {
            chapters.add(Chapter.of(HeapPage.of(heaps, ofHeaps)));
        }
        return ReportPart.of(
                chapters,
                Map.of(
                        "layouts",
                        data.layouts(),
                        "layoutDetails",
                        data.details(),
                        "heaps",
                        ofHeaps.heaps(),
                        "heapDetails",
                        ofHeaps.heapDetails()),
                Stream.concat(
                                runs.stream().flatMap(LayoutFeature::setups),
                                heaps.stream().flatMap(LayoutFeature::setups))
                        .toList(),
                Layouts.completion(runs).and(Heaps.completion(heaps)));
    }

    private static Stream<Setup> setups(HeapRun run) {
        return run.modes().stream()
                .map(mode -> new Setup(
                        run.machine(), run.jdk(), "layout", mode.mode().label(), mode.flags()));
    }

    /** A mode that gave no answer has no flags to show, but its machine and JDK still count. */
    private static Stream<Setup> setups(LayoutRun run) {
        return run.modes().stream()
                .map(answer -> new Setup(
                        run.machine(),
                        run.jdk(),
                        "layout",
                        answer.mode().label(),
                        answer.inspection() == null ? List.of() : answer.flagsOver(run.flags())));
    }
}
