package jvmlab.lab.page.render;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import jvmlab.lab.Words;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Figure;
import jvmlab.lab.page.FilteredList;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;
import org.apache.commons.text.WordUtils;

/** A page for a terminal. */
final class PlainText {
    private static final int WIDTH = 110;

    private PlainText() {}

    static String render(Page page) {
        return page.printable().map(PlainText::render).collect(joining("\n\n", "", "\n"));
    }

    private static String render(Block block) {
        return switch (block) {
            case Block.Headline headline ->
                headline.plain().stream().map(PlainText::render).collect(joining("\n\n"));
            case Block.Heading(String text) -> Words.oneLine(text) + "\n" + "=".repeat(text.length());
            case Block.Paragraph(String text) -> WordUtils.wrap(Words.oneLine(text), WIDTH, "\n", false);
            case Block.Bullets(List<String> items) ->
                items.stream()
                        .map(item -> "- " + WordUtils.wrap(Words.oneLine(item), WIDTH - 2, "\n  ", false))
                        .collect(joining("\n"));
            case Block.Verbatim(List<String> lines) ->
                lines.stream().map(line -> "  " + Words.oneLine(line)).collect(joining("\n"));
            case Table table -> table(table);
            case Figure _, FilteredList _ -> "";
        };
    }

    private static String table(Table table) {
        List<List<String>> rows = new ArrayList<>(Grid.padded(table, Words::oneLine));
        rows.add(
                1, rows.get(0).stream().map(title -> "-".repeat(title.length())).toList());
        return rows.stream().map(row -> String.join("  ", row).stripTrailing()).collect(joining("\n"));
    }
}
