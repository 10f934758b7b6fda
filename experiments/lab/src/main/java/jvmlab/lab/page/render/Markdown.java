package jvmlab.lab.page.render;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jvmlab.lab.Words;
import jvmlab.lab.page.Block;
import jvmlab.lab.page.Figure;
import jvmlab.lab.page.FilteredList;
import jvmlab.lab.page.Page;
import jvmlab.lab.page.Table;

/** A page as GitHub-flavoured Markdown. */
public final class Markdown {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]|^#");

    /** In a comment on GitHub this would notify the user of that name. */
    private static final Pattern MENTION = Pattern.compile("(?<!\\w)@[A-Za-z0-9-]+");

    private Markdown() {}

    public static String render(Page page) {
        if (page.printable().findFirst().orElse(null) instanceof Block.Headline headline) {
            return render(headline) + "\n\n<details><summary>All results</summary>\n\n"
                    + render(page.printable().skip(1)) + "\n\n</details>\n";
        }
        return "# " + escape(page.title()) + "\n\n" + render(page.printable()) + "\n";
    }

    private static String render(Stream<Block> blocks) {
        return blocks.map(Markdown::render).collect(joining("\n\n"));
    }

    public static String escape(String text) {
        return MENTION.matcher(SPECIAL.matcher(Words.oneLine(text)).replaceAll("\\\\$0"))
                .replaceAll("`$0`");
    }

    private static String prose(String text) {
        return Span.split(text).stream()
                .map(span -> escape(span.text()) + (span.code().isEmpty() ? "" : "`" + span.code() + "`"))
                .collect(joining());
    }

    public static String render(Block block) {
        return switch (block) {
            case Block.Headline headline -> render(headline.plain().stream());
            case Block.Heading(String text) -> "## " + escape(text);
            case Block.Paragraph(String text) -> prose(text);
            case Block.Bullets(List<String> items) ->
                items.stream().map(item -> "- " + prose(item)).collect(joining("\n"));
            // Indented past a fence's reach, so that no line can close the fence.
            case Block.Verbatim(List<String> lines) ->
                lines.stream()
                        .map(line -> (line.strip().startsWith("```") ? "    " : "") + Words.oneLine(line))
                        .collect(joining("\n", "```\n", "\n```"));
            case Table table -> table(table);
            case Figure _, FilteredList _ -> "";
        };
    }

    private static String table(Table table) {
        List<List<String>> rows = new ArrayList<>(Grid.padded(table, Markdown::escape));
        List<String> titles = rows.get(0);
        rows.add(
                1,
                IntStream.range(0, titles.size())
                        .mapToObj(i -> "-".repeat(Math.max(1, titles.get(i).length() - 1))
                                + (table.columns().get(i).alignRight() ? ":" : "-"))
                        .toList());
        return rows.stream().map(row -> "| " + String.join(" | ", row) + " |").collect(joining("\n"));
    }
}
