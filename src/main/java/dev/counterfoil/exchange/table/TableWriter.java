package dev.counterfoil.exchange.table;

import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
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

    /** Writes one table, whole or not at all, in the format that the file's name asks for. The headings have | between them. */
    static void write(Path file, String name, String headings, Consumer<TableWriter> rows) {
        Format format = Format.of(file);
        WholeFile.write(file, out -> {
            TableWriter writer = format.open(out, ',');
            writer.begin(name, List.of(headings.split("\\|", -1)));
            rows.accept(writer);
            writer.finish();
        });
    }

    /** Begins a table, which in a workbook is a sheet. */
    void begin(String name, List<String> headings);

    /** Adds a row of texts, {@link Long}s, {@link LocalDate}s, {@link Cell}s and nulls. */
    void row(List<? extends @Nullable Object> cells);

    /** Completes the file, and leaves the stream open. */
    void finish() throws IOException;
}
