package jvmlab.lab.results;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps what identifies a machine out of the text of records, which people publish. */
public final class Anonymous {
    private static final Pattern FOLDERS = Pattern.compile(
            "(?:(?<![\\w./\\\\~)\\]-])/+|\\b[A-Za-z]:\\\\)(?:[^\\s/\\\\:;,'\"()=]+(?: [^\\s/\\\\:;,'\"()=-][^\\s/\\\\:;,'\"()=]*){0,3}[/\\\\])+");

    private Anonymous() {}

    /** Cuts each absolute path in a flag or a message down to its last name. */
    public static String text(String text) {
        String home = System.getProperty("user.home");
        String shortened = home.length() < 2 ? text : text.replaceAll(Pattern.quote(home) + "(?![\\w/\\\\])", "~");
        return FOLDERS.matcher(shortened).replaceAll(Matcher.quoteReplacement(".../"));
    }
}
