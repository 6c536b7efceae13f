package dev.counterfoil.exchange.formats;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a text file, under one separator, with or without quoting. */
final class CsvSheet implements Sheet {
    private static final char NO_QUOTE = '\uFFFF';
    /** A line that is put after the file. The parser lets a quotation that is never closed swallow it. */
    private static final String END = "\uFDD0";

    private final Path file;
    private final Charset encoding;
    private final char separator;
    private final boolean quoted;
    private final Function<Message, InvalidInputException> askForEncoding;

    CsvSheet(
            Path file,
            Charset encoding,
            char separator,
            boolean quoted,
            Function<Message, InvalidInputException> askForEncoding) {
        this.file = file;
        this.encoding = encoding;
        this.separator = separator;
        this.quoted = quoted;
        this.askForEncoding = askForEncoding;
    }

    /** Returns this sheet read with quoting, unless a quotation mark in it is out of place or swallows other rows. */
    CsvSheet quotedIfThatFits() {
        if (quoted) {
            return this;
        }
        CsvSheet trial = new CsvSheet(file, encoding, separator, true, askForEncoding);
        try {
            return trial.records(record -> record.getFields().stream()
                            .noneMatch(field -> field.indexOf(separator) >= 0
                                    && field.lines().count() > 1))
                    ? trial
                    : this;
        } catch (InvalidInputException misquoted) {
            return this;
        }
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
        records(record -> {
            List<Cell> cells = new ArrayList<>(record.getFieldCount());
            for (String padded : record.getFields()) {
                // Exports of fixed width fill their fields up with NULs.
                String field = padded.endsWith("\0") ? padded.replaceFirst("(?<!\0)\0++$", "") : padded;
                if (field.indexOf('\0') >= 0) {
                    throw askForEncoding.apply(Message.of("file.not-text", encoding));
                }
                cells.add(Cell.of(field));
            }
            Row row = new Row(new Row.Place(null, record.getStartingLineNumber()), cells);
            return row.width() == 0 || reader.test(row);
        });
    }

    /** Hands over the records, and tells whether the reader took them all. */
    private boolean records(Predicate<CsvRecord> reader) {
        long line = 0;
        try (Reader text = text();
                CsvReader<CsvRecord> csv = CsvReader.builder()
                        .fieldSeparator(separator)
                        .quoteCharacter(quoted ? '"' : NO_QUOTE)
                        .allowExtraFields(true)
                        .allowMissingFields(true)
                        .allowExtraCharsAfterClosingQuote(false)
                        .trimWhitespacesAroundQuotes(separator == ',' || separator == ';')
                        .maxBufferSize(ReadingLimits.MOST_IN_A_ROW)
                        .build(
                                CsvRecordHandler.of(limits -> limits.maxFields(ReadingLimits.MOST_COLUMNS)
                                        .maxFieldSize(ReadingLimits.MOST_IN_A_ROW)
                                        .maxRecordSize(ReadingLimits.MOST_IN_A_ROW)),
                                text)) {
            for (CsvRecord record : csv) {
                line = record.getStartingLineNumber();
                String last = record.getField(record.getFieldCount() - 1);
                if (last.endsWith("\n" + END)) {
                    throw InvalidInputException.because("file.quote-open", new Row.Place(null, line).describe());
                }
                if (!last.equals(END) && !reader.test(record)) {
                    return false;
                }
            }
            return true;
        } catch (CsvParseException e) {
            throw new InvalidInputException(
                    Message.of("file.quote-misplaced", line, ReadingLimits.MOST_IN_A_ROW, ReadingLimits.MOST_COLUMNS),
                    e);
        } catch (UncheckedIOException e) {
            throw failed(requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private InvalidInputException failed(IOException cause) {
        return cause instanceof CharacterCodingException
                ? askForEncoding.apply(Message.of("file.wrong-encoding", encoding))
                : SheetFile.unreadable(file, cause);
    }

    /** Returns the text without its byte order mark, and with {@link #END} after it. */
    private Reader text() throws IOException {
        Reader decoded = Files.newBufferedReader(file, encoding);
        return new Reader() {
            private final Reader end = new StringReader("\n" + END);
            private boolean begun;

            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                if (!begun) {
                    begun = true;
                    decoded.mark(1);
                    if (decoded.read() != '\uFEFF') {
                        decoded.reset();
                    }
                }
                int read = decoded.read(into, offset, length);
                return read >= 0 ? read : end.read(into, offset, length);
            }

            @Override
            public void close() throws IOException {
                decoded.close();
            }
        };
    }
}
