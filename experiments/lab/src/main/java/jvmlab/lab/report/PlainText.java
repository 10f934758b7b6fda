package jvmlab.lab.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;

/** A page for a terminal. */
final class PlainText {
    private static final int WIDTH = 110;
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    private PlainText() {}

    static String render(Page page) {
        return page.withoutFigures().map(PlainText::render).collect(joining("\n\n", "", "\n"));
    }

    /** A user's text must not break a row or send escape codes to the terminal. */
    static String oneLine(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    private static String render(Block block) {
        if (block instanceof Block.Heading heading) {
            return oneLine(heading.text()) + "\n" + "=".repeat(heading.text().length());
        }
        if (block instanceof Block.Paragraph paragraph) {
            return WordUtils.wrap(oneLine(paragraph.text()), WIDTH, "\n", false);
        }
        if (block instanceof Block.Bullets bullets) {
            return bullets.items().stream()
                    .map(item -> "- " + WordUtils.wrap(oneLine(item), WIDTH - 2, "\n  ", false))
                    .collect(joining("\n"));
        }
        if (block instanceof Block.Verbatim verbatim) {
            return verbatim.lines().stream().map(line -> "  " + oneLine(line)).collect(joining("\n"));
        }
        List<List<String>> rows = new ArrayList<>(Grid.padded((Table) block, PlainText::oneLine));
        rows.add(
                1, rows.get(0).stream().map(title -> "-".repeat(title.length())).toList());
        return rows.stream().map(row -> String.join("  ", row).stripTrailing()).collect(joining("\n"));
    }
}
