package dev.counterfoil.exchange.table;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.counterfoil.exchange.table.TableOptions.Question;
import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A CSV file, with whichever separator makes a table of it. */
final class CsvSheet implements Sheet {
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    private final String text;
    private final char separator;

    private CsvSheet(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** Returns the encoding that the user named, or else the detected one. */
    static Charset encodingOf(byte[] bytes, TableOptions options) {
        if (options.encoding() != null) {
            return options.encoding();
        }
        CharsetMatch match = new CharsetDetector().setText(bytes).detect();
        if (match == null || !Charset.isSupported(match.getName())) {
            throw options.ask(Question.ENCODING, "The file's encoding cannot be told.");
        }
        return Charset.forName(match.getName());
    }

    static CsvSheet of(byte[] bytes, Charset encoding, TableOptions options) {
        String text;
        try {
            text = encoding.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            throw options.ask(Question.ENCODING, "The file is not " + encoding + " text throughout.");
        }
        if (text.indexOf('\0') >= 0) {
            throw options.ask(Question.ENCODING, "The file is neither an xlsx workbook nor " + encoding + " text.");
        }
        String content = text.startsWith("\uFEFF") ? text.substring(1) : text;
        CsvSheet best = new CsvSheet(content, ',');
        long bestFit = 0;
        for (char separator : SEPARATORS) {
            CsvSheet trial = new CsvSheet(content, separator);
            long fit = trial.fit();
            if (fit > bestFit) {
                best = trial;
                bestFit = fit;
            }
        }
        return best;
    }

    /** Rates the separator: by the headings that it reveals, and then by how many cells line up. */
    private long fit() {
        List<Row> head = new ArrayList<>();
        try {
            read(row -> head.add(row) && head.size() < 60);
        } catch (InvalidInputException wrongSeparatorOrBadRow) {
            // The rows before the fault still count; a fault under the right separator is met again when reading.
        }
        head.removeIf(row -> row.cells().size() < 2);
        int headings = head.stream().mapToInt(ColumnRole::countIn).max().orElse(0);
        Map<Integer, Integer> cellsByWidth = new HashMap<>();
        head.forEach(row -> cellsByWidth.merge(row.cells().size(), row.cells().size(), Integer::sum));
        return ((long) headings << 32) + cellsByWidth.values().stream().reduce(0, Math::max);
    }

    @Override
    public @Nullable String name() {
        return null;
    }

    @Override
    public Character separator() {
        return separator;
    }

    @Override
    public void read(Predicate<Row> reader) {
        long line = 0;
        try (CsvReader<CsvRecord> csv = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .ofCsvRecord(text)) {
            String lastField = "";
            for (CsvRecord record : csv) {
                line = record.getStartingLineNumber();
                lastField = record.getField(record.getFieldCount() - 1);
                Row row = new Row(
                        new Row.Place(null, line),
                        record.getFields().stream().map(Cell::of).toList());
                if (row.width() > 0 && !reader.test(row)) {
                    return;
                }
            }
            // The parser lets a quotation that is never closed swallow the rest of the file.
            if (lastField.strip().lines().count() > 1 && text.endsWith(lastField)) {
                throw new InvalidInputException("A quotation mark in row " + line + " is never closed.");
            }
        } catch (CsvParseException | IOException e) {
            throw new InvalidInputException(
                    "The file cannot be read after row " + line + ": a quotation mark is out of place or never closed.",
                    e);
        }
    }
}
