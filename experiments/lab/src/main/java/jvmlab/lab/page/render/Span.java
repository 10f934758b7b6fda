package jvmlab.lab.page.render;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of a sentence, with the words in backquotes that follow it. Those hold nothing that needs escaping. */
public record Span(String text, String code) {
    private static final Pattern CODE = Pattern.compile("`([\\w .:+-]+)`");

    public static List<Span> split(String sentence) {
        List<Span> spans = new ArrayList<>();
        Matcher code = CODE.matcher(sentence);
        int from = 0;
        for (; code.find(); from = code.end()) {
            spans.add(new Span(sentence.substring(from, code.start()), code.group(1)));
        }
        spans.add(new Span(sentence.substring(from), ""));
        return spans;
    }
}
