package jvmlab.lab.page;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text under named columns. An empty string is a value that is not known or does not apply. */
public record Table(List<Column> columns, List<Line> lines) implements Block {
    public record Column(String title, boolean alignRight) {}

    /**
     * One row, with what a format needs to know about it beyond its text.
     *
     * @param jdks the feature numbers of the JDKs that it is about; empty if it holds whichever JDK a reader chooses
     */
    public record Line(List<String> values, List<Integer> jdks, List<Alert> alerts) {
        public static Line plain(List<String> values) {
            return new Line(values, List.of(), List.of());
        }
    }

    /**
     * Draws attention to a value that is not a plain result.
     *
     * @param word what the table's title counts it as, as in "2 undecided"
     * @param wrong true if something went wrong, and false if an answer is only missing or unsure
     */
    public record Alert(int column, String word, boolean wrong) {
        public static Alert failed(int column) {
            return new Alert(column, "failed", true);
        }
    }

    public Table {
        for (Line line : lines) {
            if (line.values().size() != columns.size()) {
                throw new IllegalArgumentException(line.values() + " does not fit " + columns);
            }
        }
    }

    public static Table of(List<Column> columns, List<List<String>> rows) {
        return new Table(columns, rows.stream().map(Line::plain).toList());
    }

    public static Column left(String title) {
        return new Column(title, false);
    }

    public static Column right(String title) {
        return new Column(title, true);
    }

    /** Columns for a table that only programs read. */
    public static List<Column> fields(String... names) {
        return Arrays.stream(names).map(Table::left).toList();
    }

    public List<String> titles() {
        return columns.stream().map(Column::title).toList();
    }

    public List<List<String>> rows() {
        return lines.stream().map(Line::values).toList();
    }

    /** For a table without alerts, whose columns would move. */
    public Table withoutEmptyColumns() {
        List<Integer> kept = IntStream.range(0, columns.size())
                .filter(i ->
                        lines.stream().anyMatch(line -> !line.values().get(i).isEmpty()))
                .boxed()
                .toList();
        return of(
                kept.stream().map(columns::get).toList(),
                rows().stream().map(row -> kept.stream().map(row::get).toList()).toList());
    }
}
