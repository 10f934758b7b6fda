package jvmlab.lab.gclog;

import org.jspecify.annotations.Nullable;

/** Reads the words, numbers and sizes of a log line from left to right. Several times faster than a regex. */
final class Cursor {
    static final long NONE = -1;

    private static final String UNITS = "BKMGT";
    private static final int MAX_DIGITS = 18;
    /** Far above any heap, and low enough that sums cannot overflow. */
    private static final long MAX_BYTES = 1L << 50;

    private final String text;
    private int at;
    private double lastDigit = 1;
    private long resolution = 1;

    Cursor(String text, int at) {
        this.text = text;
        this.at = at;
    }

    int position() {
        return at;
    }

    /** The next character, or NUL at the end. */
    char peek() {
        return at < text.length() ? text.charAt(at) : 0;
    }

    boolean atDigit() {
        return isDigit(peek());
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Moves past {@code word} if it comes next. */
    boolean skip(String word) {
        boolean found = text.startsWith(word, at);
        if (found) {
            at += word.length();
        }
        return found;
    }

    Cursor spaces() {
        while (peek() == ' ') {
            at++;
        }
        return this;
    }

    /** The words up to the next number or bracket. */
    String words() {
        int start = at;
        while (peek() == ' ' || Character.isLetter(peek())) {
            at++;
        }
        return text.substring(start, at).strip();
    }

    /** The text within the parentheses that come next, which may nest; null if there are none. */
    @Nullable
    String parenthesised() {
        if (spaces().peek() != '(') {
            return null;
        }
        int depth = 0;
        for (int end = at; end < text.length(); end++) {
            char c = text.charAt(end);
            if (c == '(') {
                depth++;
            } else if (c == ')' && --depth == 0) {
                String inside = text.substring(at + 1, end);
                at = end + 1;
                return inside;
            }
        }
        return null;
    }

    long integer() {
        int start = at;
        long value = 0;
        for (char c = peek(); isDigit(c); c = peek()) {
            value = value * 10 + (c - '0');
            at++;
        }
        return at == start || at - start > MAX_DIGITS ? NONE : value;
    }

    /** A number with a point or, as the JVM writes in some locales, a comma. Negative if there is none. */
    double decimal() {
        long whole = integer();
        lastDigit = 1;
        boolean point = peek() == '.' || peek() == ',';
        if (whole == NONE || !point || at + 1 >= text.length() || !isDigit(text.charAt(at + 1))) {
            return (double) whole;
        }
        double digits = (double) whole;
        double scale = 1;
        for (at++; atDigit() && scale < 1e12; at++) {
            digits = digits * 10 + (peek() - '0');
            scale *= 10;
        }
        lastDigit = 1 / scale;
        return digits / scale;
    }

    /** A plain count of bytes, such as "1024 bytes". */
    long bytes(String word) {
        long value = spaces().integer();
        return value < MAX_BYTES && spaces().skip(word) ? value : NONE;
    }

    /** A size with its unit, such as "14.5M", in bytes. */
    long size() {
        double value = decimal();
        int power = UNITS.indexOf(peek());
        if (value < 0 || power < 0) {
            return NONE;
        }
        at++;
        double unit = (double) (1L << (10 * power));
        resolution = (long) Math.ceil(lastDigit * unit);
        return value * unit < MAX_BYTES ? Math.round(value * unit) : NONE;
    }

    boolean sizeFollows() {
        return new Cursor(text, at).size() != NONE;
    }

    /** What the last digit of the last size was worth, in bytes. */
    long resolution() {
        return resolution;
    }

    /** "4K->1K", with a capacity or a percentage in parentheses after either size. */
    @Nullable
    Space change() {
        long before = spaces().size();
        Long capacityBefore = capacity();
        long after = before != NONE && skip("->") ? size() : NONE;
        long precision = resolution;
        Long capacityAfter = capacity();
        resolution = precision;
        return after == NONE ? null : new Space(before, after, capacityBefore, capacityAfter);
    }

    private @Nullable Long capacity() {
        if (!skip("(")) {
            return null;
        }
        long size = size();
        skip("%");
        return skip(")") && size != NONE ? size : null;
    }

    /** "37->0(32)": G1's counts of regions. */
    @Nullable
    Space regions() {
        long before = spaces().integer();
        long after = before != NONE && skip("->") ? integer() : NONE;
        long capacity = skip("(") ? integer() : NONE;
        return after == NONE || Math.max(Math.max(before, after), capacity) > Integer.MAX_VALUE
                ? null
                : new Space(before, after, null, capacity == NONE ? null : capacity);
    }
}
