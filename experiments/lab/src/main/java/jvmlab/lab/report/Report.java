package jvmlab.lab.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.bench.Results;
import jvmlab.lab.results.GeneratedFiles;
import jvmlab.lab.results.RunFolder;

/** Every page that the records of some run folders give. It depends on nothing but those records. */
public final class Report {
    private final Records records;
    private final Results benchmarks;
    private final List<Chapter> chapters = new ArrayList<>();

    private Report(Records records) {
        this.records = records;
        this.benchmarks = records.bench().results();
        BenchPage.byFamily(benchmarks).forEach(page -> add(Chapter.Kind.BENCH, page));
        if (!records.layouts().isEmpty()) {
            add(Chapter.Kind.LAYOUT, LayoutPage.of(records.layouts()));
        }
        if (!records.tenuring().isEmpty()) {
            add(Chapter.Kind.TENURING, TenuringPage.of(records.tenuring()));
        }
        records.gcLogs().forEach(log -> add(Chapter.Kind.GCLOG, GcLogPage.of(log)));
        if (!records.claims().isEmpty()) {
            add(Chapter.Kind.CLAIMS, ClaimsPage.of(records.claims()));
        }
    }

    private void add(Chapter.Kind kind, Page page) {
        chapters.add(new Chapter(kind, page));
    }

    public static Report of(List<RunFolder> folders) {
        var report = new Report(Records.read(folders));
        if (report.chapters.isEmpty() && report.benchmarks.missing().isEmpty()) {
            throw new InputException(folders.get(0).path() + " holds no results yet.");
        }
        return report;
    }

    public Results benchmarks() {
        return benchmarks;
    }

    /** Writes Markdown and CSV for each page, their index, and the HTML page, whose path it returns. */
    public Path write(RunFolder out) {
        var files = new GeneratedFiles(out);
        var names = new FileNames(files::mayWrite);
        String html = names.take("index", ".html") + ".html";
        String readme = names.take("README", ".md") + ".md";
        Map<String, Chapter> named = names.takeAll(chapters);
        var conditions = new Conditions(records);

        Map<String, String> texts = new LinkedHashMap<>();
        named.forEach((name, chapter) -> {
            texts.put(name + ".md", Format.MD.render(chapter.page()));
            texts.put(name + ".csv", Format.CSV.render(chapter.page()));
        });
        texts.put(readme, MarkdownIndex.render(named, conditions, warnings(), html));
        texts.put(html, Html.render(named, conditions, warnings(), records.claims()));
        files.replaceWith(texts);
        return out.path().resolve(html);
    }

    private List<String> warnings() {
        List<String> warnings = new ArrayList<>(benchmarks.missing());
        if (benchmarks.gateFailed()) {
            warnings.add("The gate failed.");
        }
        if (benchmarks.anyFailed()) {
            warnings.add("Some benchmarks failed. Their tables say why.");
        }
        return warnings;
    }

    /** All pages as one, for stdout. Its CSV is that of the benchmarks or, without any, that of the first page. */
    public Page whole() {
        Page bench = BenchPage.of(benchmarks);
        List<Page> pages = new ArrayList<>();
        if (!benchmarks.sections().isEmpty() || chapters.isEmpty()) {
            pages.add(bench);
        }
        List<Block> blocks = new ArrayList<>(pages.isEmpty() ? List.of() : bench.blocks());
        for (Chapter chapter : chapters) {
            if (chapter.kind() != Chapter.Kind.BENCH) {
                pages.add(chapter.page());
                if (!(chapter.page().blocks().get(0) instanceof Block.Heading)) {
                    blocks.add(new Block.Heading(chapter.page().title()));
                }
                blocks.addAll(chapter.page().blocks());
            }
        }
        return new Page("report", "jvmlab report", blocks, pages.get(0).csv(), json(bench));
    }

    private ObjectNode json(Page bench) {
        ObjectNode json = Json.MAPPER.valueToTree(bench.json());
        Stream.of("layouts", "experiments", "claims", "gclogs").forEach(json::putArray);
        for (Chapter chapter : chapters) {
            ObjectNode part = Json.MAPPER.valueToTree(chapter.page().json());
            switch (chapter.kind()) {
                case BENCH -> {}
                case LAYOUT -> {
                    // The rest has `notes` too, as the benchmarks have.
                    json.set("layouts", part.remove("layouts"));
                    json.set("layoutDetails", part);
                }
                case TENURING, CLAIMS -> json.setAll(part);
                case GCLOG -> json.withArrayProperty("gclogs").add(part);
            }
        }
        return json;
    }
}
