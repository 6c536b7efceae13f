package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A text file, with whichever separator makes a table of it. */
final class CsvFile implements SheetFile {
    private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

    private final TextSample text;
    private final Sheet sheet;

    CsvFile(
            Path file,
            int mostRows,
            @Nullable Charset encoding,
            ToIntFunction<Row> headings,
            Function<Message, InvalidInputException> askForEncoding)
            throws IOException {
        long beyondAscii = measure(file, mostRows);
        text = TextSample.find(
                        file, beyondAscii, encoding == null && beyondAscii < 0 ? StandardCharsets.UTF_8 : encoding)
                .orElseThrow(() -> askForEncoding.apply(Message.of("file.encoding-unknown")));
        CsvSheet best = new CsvSheet(file, text.encoding(), ',', true, askForEncoding);
        long bestFit = 0;
        for (char separator : SEPARATORS) {
            // Tabs and bars are often written without quoting, and a quotation mark is then a character like any other.
            CsvSheet trial = new CsvSheet(
                    file, text.encoding(), separator, separator == ';' || separator == ',', askForEncoding);
            long fit = fit(trial, headings);
            if (fit > bestFit) {
                best = trial;
                bestFit = fit;
            }
        }
        sheet = best.quotedIfThatFits();
    }

    /** Holds the file to the limits, and returns where it first goes beyond plain ASCII, or -1. */
    private static long measure(Path file, int mostRows) throws IOException {
        long beyondAscii = -1;
        long position = 0;
        long lineStart = 0;
        long lines = 0;
        byte previous = 0;
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                for (int i = 0; i < read; i++, position++) {
                    if (buffer[i] == '\r' || buffer[i] == '\n') {
                        lines += previous == '\r' || previous == '\n' ? 0 : 1;
                        lineStart = position;
                    } else if (buffer[i] <= 0 && beyondAscii < 0) {
                        beyondAscii = position;
                    }
                    previous = buffer[i] == 0 ? previous : buffer[i];
                }
                if (lines > mostRows) {
                    throw ReadingLimits.tooManyRows(file, mostRows);
                }
                if (position - lineStart > ReadingLimits.MOST_IN_A_ROW) {
                    throw ReadingLimits.rowTooLarge(file);
                }
            }
        }
        return beyondAscii;
    }

    /** Rates a separator: by the headings that it reveals, and then by how many cells line up. */
    private static long fit(Sheet trial, ToIntFunction<Row> headings) {
        List<Integer> widths = new ArrayList<>();
        int[] known = {0};
        try {
            trial.read(row -> {
                known[0] = Math.max(known[0], row.cells().size() < 2 ? 0 : headings.applyAsInt(row));
                return widths.add(row.cells().size()) && widths.size() < 60;
            });
        } catch (InvalidInputException wrongSeparatorOrBadRow) {
            // The rows before the fault still count; a fault under the right separator is met again when reading.
        }
        int linedUp = widths.stream()
                .filter(width -> width > 1)
                .mapToInt(width -> width * Collections.frequency(widths, width))
                .max()
                .orElse(0);
        return ((long) known[0] << 32) + linedUp;
    }

    @Override
    public List<Sheet> sheets() {
        return List.of(sheet);
    }

    @Override
    public Optional<TextSample> findText() {
        return Optional.of(text);
    }
}
