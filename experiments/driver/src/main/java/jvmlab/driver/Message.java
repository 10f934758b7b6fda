package jvmlab.driver;

import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;

/** One line between the lab, the driver and a fork: a verb, then URL-encoded names and values, all tab-separated. */
@SuppressWarnings("JdkObsolete") // The overloads that take a Charset need Java 10.
final class Message {
    /** Sets the driver's lines apart from whatever else its JVM prints. */
    private static final String MARK = "jvmlab";

    private final List<String> words = new ArrayList<>();

    Message(String verb) {
        words.add(verb);
    }

    static Message parse(String line) {
        String[] parts = line.split("\t", -1);
        Message message = new Message(parts[1]);
        try {
            for (int i = 2; i < parts.length; i++) {
                message.words.add(URLDecoder.decode(parts[i], "UTF-8"));
            }
        } catch (UnsupportedEncodingException e) {
            throw new UncheckedIOException(e);
        }
        return message;
    }

    String verb() {
        return words.get(0);
    }

    Message with(String name, Object value) {
        words.add(name);
        words.add(value.toString());
        return this;
    }

    List<String> all(String name) {
        List<String> values = new ArrayList<>();
        for (int i = 1; i < words.size(); i += 2) {
            if (words.get(i).equals(name)) {
                values.add(words.get(i + 1));
            }
        }
        return values;
    }

    String get(String name) {
        return all(name).get(0);
    }

    String line() {
        StringBuilder line = new StringBuilder(MARK);
        try {
            for (String word : words) {
                line.append('\t').append(URLEncoder.encode(word, "UTF-8"));
            }
        } catch (UnsupportedEncodingException e) {
            throw new UncheckedIOException(e);
        }
        return line.append('\n').toString();
    }
}
