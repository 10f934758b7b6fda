package jvmlab.lab.page.render;

import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import jvmlab.lab.Words;
import jvmlab.lab.page.Table;

/** Writes CSV row by row, so that a table need not fit in memory. Closing flushes the writer and leaves it open. */
public final class Csv implements AutoCloseable {
    private static final Pattern FORMULA = Pattern.compile("(?!-[\\d.]+(E-?\\d+)?$)\\s*[=+\\-@]");

    private final SequenceWriter rows;

    public Csv(Writer out, List<String> titles) {
        this(out, titles, ',');
    }

    private Csv(Writer out, List<String> titles, char separator) {
        try {
            rows = CsvMapper.builder()
                    .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                    .build()
                    .writer(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .writeValues(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        try {
            rows.write(values.stream()
                    .map(Words::oneLine)
                    .map(value -> FORMULA.matcher(value).lookingAt() ? "'" + value : value)
                    .toArray(String[]::new));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            rows.flush();
            rows.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
