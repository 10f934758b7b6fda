package jvmlab.lab.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A table for the HTML page. Cells that are not plain results are marked, and counted where a fold cannot hide them. */
final class HtmlTable {
    private static final int OPEN_ROWS = 12;
    private static final int WRAPS_FROM = 48;
    private static final List<String> OF_VERDICTS = List.of("Verdict", "Result");
    private static final List<String> WRONG = List.of("failed", "fails the gate", "differs");
    private static final List<String> OPEN = List.of("unsupported", "undecided", "not settled", "no prediction");

    private HtmlTable() {}

    /**
     * @param title if not empty, the table is folded under it
     * @param byJdk whether its rows follow the page's JDK switch
     */
    static Map<String, Object> of(Table table, String title, boolean byJdk) {
        int jdk = byJdk ? table.titles().indexOf("JDK") : -1;
        Map<String, Integer> counts = new TreeMap<>();
        List<Map<String, Object>> rows = new ArrayList<>();
        for (List<String> row : table.rows()) {
            List<Map<String, String>> cells = IntStream.range(0, row.size())
                    .mapToObj(i -> cell(table.columns().get(i), row.get(i), counts))
                    .toList();
            rows.add(Map.of("jdk", jdk < 0 ? "" : features(row.get(jdk)), "cells", cells));
        }
        List<Map<String, Object>> marks = new ArrayList<>();
        counts.forEach((word, count) -> marks.add(Map.of("text", count + " " + word, "look", look(List.of(word)))));
        return Map.of(
                "name",
                title.isEmpty() ? "Table of " + rows.size() + (rows.size() == 1 ? " row" : " rows") : title,
                "open",
                title.isEmpty() && rows.size() <= OPEN_ROWS,
                "marks",
                marks,
                "columns",
                table.columns().stream()
                        .map(column -> Map.of("text", column.title(), "look", column.alignRight() ? "right" : ""))
                        .toList(),
                "rows",
                rows);
    }

    private static Map<String, String> cell(Table.Column column, String text, Map<String, Integer> counts) {
        List<String> words = OF_VERDICTS.contains(column.title()) || (column.alignRight() && text.equals("failed"))
                ? Arrays.stream(text.toLowerCase(Locale.ROOT).split(", "))
                        .filter(word -> WRONG.contains(word) || OPEN.contains(word))
                        .toList()
                : List.of();
        words.forEach(word -> counts.merge(word, 1, Integer::sum));
        String place = column.alignRight() ? "right" : text.length() >= WRAPS_FROM ? "long" : "";
        return Map.of("text", text, "look", (place + " " + look(words)).strip());
    }

    private static String look(List<String> words) {
        return words.isEmpty() ? "" : words.stream().anyMatch(WRONG::contains) ? "wrong" : "open";
    }

    /** From labels such as "8, 11", "JDK 17", "17#2" and "1.8.0_412". */
    private static String features(String labels) {
        return Arrays.stream(labels.split(", "))
                .map(label -> label.replaceFirst("^(?:JDK )?(?:1\\.)?(\\d+).*", "$1"))
                .collect(joining(" "));
    }
}
