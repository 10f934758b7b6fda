package jvmlab.lab.gclog;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import jvmlab.lab.InputException;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a log. Unlike a {@code BufferedReader}, it refuses a line without end before memory runs out, and drops
 * the NULs, gigabytes of them, that a file starts with after it was truncated under a running JVM.
 */
final class Lines {
    static final int MAX_LINE_BYTES = 1 << 20;

    private static final char NO_BREAK_SPACE = 0xa0;
    private static final String UTF_8_LEAD = Character.toString(0xc2);

    private final InputStream in;
    private final String name;
    private final byte[] buffer = new byte[1 << 16];
    private String text = "";
    private int at;
    private long count;
    private boolean afterReturn;

    Lines(InputStream in, String name) {
        this.in = in;
        this.name = name;
    }

    @Nullable
    String next() throws IOException {
        int end = text.indexOf('\n', at);
        while (end < 0 && text.length() - at <= MAX_LINE_BYTES) {
            if (!fill()) {
                if (at >= text.length()) {
                    return null;
                }
                text += '\n';
            }
            end = text.indexOf('\n', at);
        }
        count++;
        if (end < 0 || end - at > MAX_LINE_BYTES) {
            throw new InputException(name + ": line " + count + " is longer than the limit of 1 MB, and no GC line is."
                    + " Give a GC log as text or gzip, or take such lines out.");
        }
        String line = text.substring(at, end);
        at = end + 1;
        return line;
    }

    private boolean fill() throws IOException {
        int read = in.readNBytes(buffer, 0, buffer.length);
        if (read == 0) {
            return false;
        }
        // All that a JVM logs of collections is ASCII, and this charset accepts whatever an application adds.
        String more = new String(buffer, 0, read, ISO_8859_1);
        if (more.indexOf(0) >= 0) {
            more = more.replace("\0", "");
        }
        if (!more.isEmpty()) {
            int skip = afterReturn && more.startsWith("\n") ? 1 : 0;
            afterReturn = more.endsWith("\r");
            if (skip > 0 || more.indexOf('\r') >= 0) {
                more = more.substring(skip).replace("\r\n", "\n").replace('\r', '\n');
            }
        }
        text = text.substring(at).concat(more);
        if (more.indexOf(NO_BREAK_SPACE) >= 0) {
            // A log that was copied from a web page.
            text = text.replace(UTF_8_LEAD + NO_BREAK_SPACE, " ").replace(NO_BREAK_SPACE, ' ');
        }
        at = 0;
        return true;
    }
}
