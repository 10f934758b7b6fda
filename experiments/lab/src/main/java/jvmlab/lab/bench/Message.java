package jvmlab.lab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A line to or from the driver: a verb, then names and values by turns. A name can repeat. */
record Message(List<String> words) {
    private static final String MARK = "jvmlab\t";

    static Message of(String verb) {
        return new Message(List.of(verb));
    }

    /** Empty for a line that the driver's JVM printed by itself, such as a warning. */
    static Optional<Message> parse(String line) {
        return Optional.of(line)
                .filter(text -> text.startsWith(MARK))
                .map(text ->
                        new Message(Arrays.stream(text.substring(MARK.length()).split("\t", -1))
                                .map(word -> URLDecoder.decode(word, UTF_8))
                                .toList()));
    }

    String line() {
        return words.stream().map(word -> URLEncoder.encode(word, UTF_8)).collect(joining("\t", MARK, ""));
    }

    String verb() {
        return words.get(0);
    }

    Message with(String name, Object value) {
        return withAll(name, List.of(value));
    }

    Message withAll(String name, Iterable<?> values) {
        List<String> more = new ArrayList<>(words);
        values.forEach(value -> more.addAll(List.of(name, value.toString())));
        return new Message(more);
    }

    List<String> all(String name) {
        return IntStream.range(0, words.size() / 2)
                .filter(pair -> words.get(2 * pair + 1).equals(name))
                .mapToObj(pair -> words.get(2 * pair + 2))
                .toList();
    }

    String get(String name) {
        return all(name).get(0);
    }

    long number(String name) {
        return Long.parseLong(get(name));
    }

    /** A map travels as {@code name} for each key, and {@code name.KEY} for each of that key's values. */
    Map<String, List<String>> map(String name) {
        Map<String, List<String>> map = new LinkedHashMap<>();
        all(name).forEach(key -> map.put(key, all(name + "." + key)));
        return map;
    }
}
