package jvmlab.lab.page.render;

import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.Json;
import jvmlab.lab.page.Page;

/** The forms in which a command prints its results. */
public enum Format {
    TEXT,
    JSON,
    CSV,
    MD;

    /** JSON allows these control characters in a string, but a terminal acts on them. */
    private static final Pattern UNESCAPED_CONTROL = Pattern.compile("[\\x7f-\\x9f]");

    public String render(Page page) {
        return switch (this) {
            case TEXT -> PlainText.render(page);
            case JSON -> UNESCAPED_CONTROL.matcher(Json.pretty(page.json())).replaceAll(Format::escape);
            case CSV -> Csv.render(page.csv(), ',');
            case MD -> Markdown.render(page);
        };
    }

    private static String escape(MatchResult control) {
        return Matcher.quoteReplacement(
                "\\u" + HexFormat.of().toHexDigits(control.group().charAt(0)));
    }
}
