package dev.counterfoil.exchange.table;

import dev.counterfoil.exchange.table.TableOptions.Question;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An open CSV file or xlsx workbook, told apart by content, with the table on each of its sheets. */
public final class TableFile implements AutoCloseable {
    private static final long MEGABYTE = 1L << 20;
    private static final long MOST_BYTES = 200 * MEGABYTE;
    private static final long MOST_INFLATED = 500 * MEGABYTE;

    private final Path file;
    private final TableOptions options;
    private final List<Table> tables = new ArrayList<>();
    private final List<String> sheetNames = new ArrayList<>();
    private @Nullable ReadableWorkbook workbook;
    private @Nullable Charset encoding;

    private TableFile(Path file, TableOptions options) {
        this.file = file;
        this.options = options;
    }

    public static TableFile open(Path file, TableOptions options) {
        TableFile opened = new TableFile(file, options);
        try {
            opened.load();
            return opened;
        } catch (IOException e) {
            throw opened.unreadable(
                    e instanceof AccessDeniedException ? "access is denied" : String.valueOf(e.getMessage()));
        } finally {
            if (opened.tables.isEmpty()) {
                opened.close();
            }
        }
    }

    private void load() throws IOException {
        if (!Files.isRegularFile(file)) {
            throw unreadable(Files.exists(file) ? "it is not a file" : "there is no such file");
        }
        if (Files.size(file) > MOST_BYTES) {
            throw unreadable("it is larger than the limit of " + MOST_BYTES / MEGABYTE + " MB");
        }
        if (Files.size(file) == 0) {
            throw unreadable("it is empty");
        }
        byte[] start = new byte[8];
        try (InputStream in = Files.newInputStream(file)) {
            in.readNBytes(start, 0, start.length);
        }
        if (ReadableWorkbook.isOLE2Header(start)) {
            throw unreadable(
                    "it is an old .xls workbook, or has a password. Save it as xlsx or CSV, without a password");
        }
        List<Sheet> sheets = ReadableWorkbook.isOOXMLZipHeader(start) ? workbookSheets() : List.of(csvSheet());
        tables.addAll(Headings.find(sheets, options));
        if (tables.isEmpty()) {
            throw unreadable("it is empty");
        }
    }

    private Sheet csvSheet() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        encoding = CsvSheet.encodingOf(bytes, options);
        return CsvSheet.of(bytes, encoding, options);
    }

    private List<Sheet> workbookSheets() {
        List<org.dhatim.fastexcel.reader.Sheet> all;
        ReadableWorkbook book;
        try {
            refuseIfItInflatesTooFar();
            book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
            workbook = book;
            all = book.getSheets().toList();
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InvalidInputException(
                    "Cannot read " + file + ": it is damaged, or not an xlsx workbook. Save it as xlsx or CSV.", e);
        }
        all.forEach(sheet -> sheetNames.add(sheet.getName()));
        String wanted = options.sheet();
        List<Sheet> chosen = all.stream()
                .filter(sheet -> wanted == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : Texts.fold(sheet.getName()).equals(Texts.fold(wanted)))
                .<Sheet>map(sheet -> new WorkbookSheet(sheet, all.size() == 1, book.isDate1904()))
                .toList();
        if (chosen.isEmpty() && wanted != null) {
            throw options.ask(
                    Question.SHEET, "There is no sheet " + wanted + ", only " + String.join(", ", sheetNames) + ".");
        }
        return chosen;
    }

    private void refuseIfItInflatesTooFar() throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long declared = zip.stream().mapToLong(ZipEntry::getSize).sum();
            // The sizes that an archive declares can be wrong, so what passes is measured as well.
            long measured = 0;
            byte[] buffer = new byte[1 << 16];
            for (ZipEntry entry : zip.stream().toList()) {
                try (InputStream in = zip.getInputStream(entry)) {
                    for (int read = 0; read >= 0; read = in.read(buffer)) {
                        measured += read;
                        if (Math.max(declared, measured) > MOST_INFLATED) {
                            throw unreadable("it inflates past the limit of " + MOST_INFLATED / MEGABYTE + " MB");
                        }
                    }
                }
            }
        }
    }

    private InvalidInputException unreadable(String cause) {
        return new InvalidInputException("Cannot read " + file + ": " + cause + ".");
    }

    /** Returns a table for each sheet that holds something, the likeliest to be a list of invoices first. */
    public List<Table> tables() {
        return tables.stream()
                .sorted(Comparator.comparingInt(Table::likelihood).reversed())
                .toList();
    }

    /** Returns the tables that list numbers, in the file's order. It asks for the column if there is none. */
    public List<Table> tablesOfNumbers() {
        Table best = tables().get(0);
        if (!best.has(ColumnRole.NUMBER)) {
            throw options.ask(
                    Question.NUMBER_COLUMN,
                    "No column of " + file + " is headed like an invoice number. It has: "
                            + String.join(
                                    ", ", best.headings().stream().limit(20).toList()) + ".");
        }
        // A bare "No." on another sheet may count customers or products, unless that sheet is laid out alike.
        return tables.stream()
                .filter(table -> table.surelyHasNumbers()
                        || (table.has(ColumnRole.NUMBER) && table.headings().equals(best.headings())))
                .toList();
    }

    /** Returns the names of a workbook's sheets, hidden ones included. */
    public List<String> sheetNames() {
        return List.copyOf(sheetNames);
    }

    /** Returns the encoding in which a CSV file is read. */
    public Optional<Charset> findEncoding() {
        return Optional.ofNullable(encoding);
    }

    /** Says in a few lines how these tables of the file are read. */
    public ReadingNotes describe(List<Table> used) {
        List<String> lines = new ArrayList<>();
        findEncoding().ifPresent(charset -> lines.add("Encoding: " + charset));
        used.stream().map(Table::describe).distinct().forEach(lines::add);
        List<String> sheets = new ArrayList<>();
        if (sheetNames.size() > 1) {
            List<String> read = used.stream().map(Table::name).toList();
            List<String> unread =
                    sheetNames.stream().filter(name -> !read.contains(name)).toList();
            sheets.add("Sheets read: " + String.join(", ", read)
                    + (unread.isEmpty() ? "" : "; not read: " + String.join(", ", unread)));
        }
        return new ReadingNotes(lines, sheets);
    }

    @Override
    public void close() {
        try {
            if (workbook != null) {
                workbook.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
