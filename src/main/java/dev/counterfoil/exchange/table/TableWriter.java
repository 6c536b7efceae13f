package dev.counterfoil.exchange.table;

import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Streams rows into a CSV file or a workbook. No text ever becomes a formula. */
public interface TableWriter {
    /** The kinds of file that a table can be written to. */
    enum Format {
        CSV,
        XLSX;

        /** Returns the format that a file's name asks for. */
        public static Format of(Path file) {
            String name = file.toString().toLowerCase(Locale.ROOT);
            if (!name.endsWith(".csv") && !name.endsWith(".xlsx")) {
                throw InvalidInputException.because("file.wrong-ending", file);
            }
            return name.endsWith(".csv") ? CSV : XLSX;
        }

        /** Begins a file. The separator is for CSV. */
        public TableWriter open(OutputStream out, char separator) throws IOException {
            return this == CSV ? new CsvTableWriter(out, separator) : new WorkbookWriter(out, WorkbookWriter.MOST_ROWS);
        }
    }

    /** Begins a table, which in a workbook is a sheet. */
    void begin(String name, List<String> headings);

    /** Adds a row of texts, {@link Long}s, {@link LocalDate}s, {@link Cell}s and nulls. */
    void row(List<? extends @Nullable Object> cells);

    /** Completes the file, and leaves the stream open. */
    void finish() throws IOException;
}
