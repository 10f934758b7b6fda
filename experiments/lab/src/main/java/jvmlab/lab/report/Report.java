package jvmlab.lab.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import jvmlab.lab.InputException;
import jvmlab.lab.bench.Results;
import jvmlab.lab.bench.StoredRun;
import jvmlab.lab.claims.Claims;
import jvmlab.lab.results.RunFolder;

/** Every page that the records of some run folders give. */
public record Report(List<Page> pages, Results benchmarks) {
    public static Report of(List<RunFolder> folders) {
        Results benchmarks = StoredRun.read(folders).results();
        List<Page> pages = new ArrayList<>(BenchPage.byFamily(benchmarks));
        add(pages, folders, Claims::load, ClaimsPage::of);
        if (pages.isEmpty() && benchmarks.missing().isEmpty()) {
            throw new InputException(folders.get(0).path() + " holds no results yet.");
        }
        return new Report(pages, benchmarks);
    }

    private static <T> void add(
            List<Page> pages,
            List<RunFolder> folders,
            Function<RunFolder, List<T>> load,
            Function<List<T>, Page> page) {
        List<T> records =
                folders.stream().flatMap(folder -> load.apply(folder).stream()).toList();
        if (!records.isEmpty()) {
            pages.add(page.apply(records));
        }
    }

    /** Markdown and CSV for each page. */
    public void write(RunFolder out) {
        for (Page page : pages) {
            out.write(page.name() + ".md", Format.MD.render(page));
            out.write(page.name() + ".csv", Format.CSV.render(page));
        }
    }

    /** All pages as one, for stdout. Its JSON and CSV are those of the benchmarks. */
    public Page whole() {
        Page bench = BenchPage.of(benchmarks);
        List<Block> blocks =
                pages.stream().flatMap(page -> page.blocks().stream()).toList();
        return new Page(
                "report", "jvmlab report", blocks.isEmpty() ? bench.blocks() : blocks, bench.csv(), bench.json());
    }
}
