package jvmlab.lab.report;

import java.util.Arrays;
import java.util.List;

/** Rows of text under named columns. An empty string is a value that is not known or does not apply. */
public record Table(List<Column> columns, List<List<String>> rows) implements Block {
    public record Column(String title, boolean alignRight) {}

    public Table {
        for (List<String> row : rows) {
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException(row + " does not fit " + columns);
            }
        }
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
}
