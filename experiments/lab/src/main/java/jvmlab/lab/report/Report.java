package jvmlab.lab.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.render.Format;
import jvmlab.lab.results.Completion;
import jvmlab.lab.results.GeneratedFiles;
import jvmlab.lab.results.Invocation;
import jvmlab.lab.results.RunFolder;
import jvmlab.lab.results.RunWriter;
import tools.jackson.databind.node.ObjectNode;

/** Every page that the records of some run folders give. It depends on nothing but those records. */
public final class Report {
    private final List<ReportPart> parts;
    private final Conditions conditions;

    /** Throws {@link InputException} if the folders hold no results. */
    public Report(List<? extends ResultKind> kinds, List<RunFolder> folders) {
        parts = kinds.stream().map(kind -> kind.read(folders)).toList();
        if (all(ReportPart::printed).isEmpty()) {
            throw new InputException(folders.get(0).path() + " holds no results yet.");
        }
        conditions = new Conditions(
                all(ReportPart::setups),
                folders.stream()
                        .flatMap(folder -> Invocation.load(folder).stream())
                        .toList());
    }

    private <T> List<T> all(Function<ReportPart, List<T>> items) {
        return parts.stream().flatMap(part -> items.apply(part).stream()).toList();
    }

    public Completion completion() {
        return parts.stream().map(ReportPart::completion).reduce(Completion.DONE, Completion::and);
    }

    /** Writes Markdown and CSV for each page, their index, and the HTML page, whose path it returns. */
    public Path write(RunWriter out) {
        var files = new GeneratedFiles(out);
        String html = files.freeName("index", ".html") + ".html";
        String readme = files.freeName("README", ".md") + ".md";
        Map<String, Chapter> named = named(files);
        Map<String, String> texts = new LinkedHashMap<>();
        named.forEach((name, chapter) -> {
            texts.put(name + ".md", Format.MD.render(chapter.page()));
            texts.put(name + ".csv", Format.CSV.render(chapter.page()));
        });
        texts.put(readme, MarkdownIndex.render(named, conditions, warnings(), html));
        texts.put(html, Html.render(named, conditions, warnings()));
        files.replace(texts, ".html", ".md", ".csv");
        return out.path().resolve(html);
    }

    /** In the order of the chapters. Built-in pages choose first, so that no user's title can take their names. */
    private Map<String, Chapter> named(GeneratedFiles files) {
        List<Chapter> chapters = all(ReportPart::chapters);
        IdentityHashMap<Chapter, String> names = new IdentityHashMap<>();
        chapters.stream()
                .sorted(Comparator.comparing(Chapter::titledByUser))
                .forEachOrdered(chapter ->
                        names.put(chapter, files.freeName(chapter.page().name(), ".md", ".csv")));
        Map<String, Chapter> named = new LinkedHashMap<>();
        chapters.forEach(chapter -> named.put(Objects.requireNonNull(names.get(chapter)), chapter));
        return named;
    }

    private List<String> warnings() {
        Completion completion = completion();
        List<String> warnings = new ArrayList<>(completion.missing());
        if (completion.gateFailed()) {
            warnings.add("The gate failed.");
        }
        if (completion.gateUnsure()) {
            warnings.add("The gate could not tell.");
        }
        if (completion.someFailed()) {
            warnings.add("Some measurements failed. Their tables say why.");
        }
        return warnings;
    }

    /** All pages as one, for stdout. Its CSV is that of the first. */
    public Page whole() {
        List<Page> pages = all(ReportPart::printed);
        List<Block> blocks = new ArrayList<>();
        for (Page page : pages) {
            if (!(page.blocks().get(0) instanceof Block.Heading || page.blocks().get(0) instanceof Block.Headline)) {
                blocks.add(new Block.Heading(page.title()));
            }
            blocks.addAll(page.blocks());
        }
        ObjectNode json = Json.MAPPER.createObjectNode();
        parts.forEach(part -> new TreeMap<>(part.json()).forEach((key, value) -> {
            if (json.has(key)) {
                throw new IllegalStateException("Two kinds of result have the JSON key " + key);
            }
            json.putPOJO(key, value);
        }));
        return new Page("report", "jvmlab report", blocks, pages.get(0).csv(), json);
    }
}
