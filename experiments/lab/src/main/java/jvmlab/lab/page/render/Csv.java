package jvmlab.lab.page.render;

import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import jvmlab.lab.Words;
import jvmlab.lab.page.Table;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.SequenceWriter;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes CSV row by row, so that a table need not fit in memory. Closing flushes the writer and leaves it open. */
public final class Csv implements AutoCloseable {
    private static final Pattern FORMULA = Pattern.compile("(?!-[\\d.]+(E-?\\d+)?$)\\s*[=+\\-@]");

    private final SequenceWriter rows;

    public Csv(Writer out, List<String> titles) {
        this(out, titles, ',');
    }

    private Csv(Writer out, List<String> titles, char separator) {
        rows = CsvMapper.builder()
                .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                .build()
                .writer(CsvSchema.emptySchema().withColumnSeparator(separator))
                .writeValues(out);
        row(titles);
    }

    public static String render(Table table, char separator) {
        var text = new StringWriter();
        try (var csv = new Csv(text, table.titles(), separator)) {
            table.rows().forEach(csv::row);
        }
        return text.toString();
    }

    /** Text that a spreadsheet would run as a formula, such as a flag, gets a leading apostrophe. Control characters become spaces. */
    public void row(List<String> values) {
        rows.write(values.stream()
                .map(Words::oneLine)
                .map(value -> FORMULA.matcher(value).lookingAt() ? "'" + value : value)
                .toArray(String[]::new));
    }

    @Override
    public void close() {
        rows.flush();
        rows.close();
    }
}
