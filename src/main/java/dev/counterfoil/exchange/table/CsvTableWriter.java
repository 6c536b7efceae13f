package dev.counterfoil.exchange.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes UTF-8 with the byte order mark by which Excel knows it. */
final class CsvTableWriter implements TableWriter {
    private static final Pattern AMOUNT = Pattern.compile("[-+][0-9][0-9.,]*");

    private final CsvWriter csv;

    CsvTableWriter(OutputStream out, char separator) throws IOException {
        Writer writer = new OutputStreamWriter(out, UTF_8);
        writer.write('\uFEFF');
        // A spreadsheet that splits at another separator must not find a formula in the middle of a cell.
        csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .quoteStrategy(new QuoteStrategy() {
                    @Override
                    public boolean quoteValue(int line, int field, String value) {
                        return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
                    }
                })
                .build(writer);
    }

    @Override
    public void begin(String name, List<String> headings) {
        row(headings);
    }

    @Override
    public void row(List<? extends @Nullable Object> cells) {
        List<String> fields = new ArrayList<>(cells.size());
        for (Object value : cells) {
            if (value instanceof Cell cell) {
                fields.add(AMOUNT.matcher(cell.text()).matches() ? cell.text() : defused(cell.text()));
            } else {
                fields.add(value == null ? "" : value instanceof Long ? value.toString() : defused(value.toString()));
            }
        }
        csv.writeRecord(fields);
    }

    private static String defused(String text) {
        return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }

    @Override
    public void finish() throws IOException {
        csv.flush();
    }
}
