package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.columns.TableOptions.Question;
import dev.counterfoil.exchange.formats.Sheet;
import dev.counterfoil.exchange.formats.SheetFile;
import dev.counterfoil.exchange.formats.TextSample;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Trouble;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open CSV file or workbook, with the table on each of its sheets. */
public final class TableFile implements AutoCloseable {
    /** The endings that such files usually have. */
    public static final List<String> EXTENSIONS =
            List.of("csv", "xlsx", "xls", "ods", "txt", "tsv", "xlsm", "xml", "pdf");

    private final Path file;
    private final TableOptions options;
    private final SheetFile source;
    private final List<FileTable> tables = new ArrayList<>();

    private TableFile(Path file, boolean streamed, TableOptions options) {
        this.file = file;
        this.options = options;
        source = SheetFile.open(
                file,
                streamed,
                options.encoding(),
                Heading::rolesNamedIn,
                problem -> options.ask(Question.ENCODING, problem));
    }

    /**
     * Opens a file and judges its columns.
     *
     * @param counter the counter that the file is about, if it exists; its pattern helps to find the numbers
     */
    public static TableFile open(Path file, TableOptions options, @Nullable Settings counter) {
        return open(file, false, options, counter);
    }

    /** As above; if it is {@code streamed}, its rows are only looked at in passing, and a CSV file may be ten times as large. */
    public static TableFile open(Path file, boolean streamed, TableOptions options, @Nullable Settings counter) {
        TableFile opened = new TableFile(file, streamed, options);
        try {
            opened.findTables(counter);
            return opened;
        } catch (RuntimeException e) {
            opened.close();
            throw e;
        }
    }

    private void findTables(@Nullable Settings counter) {
        String wanted = options.sheet();
        List<Sheet> sheets = source.sheets().stream()
                .filter(sheet -> (wanted == null || sheet.name() == null)
                        ? !sheet.isHidden()
                        : Texts.fold(sheet.name()).equals(Texts.fold(wanted)))
                .toList();
        if (sheets.isEmpty() && wanted != null) {
            throw options.ask(Question.SHEET, Message.of("file.no-such-sheet", wanted, sheetNames()));
        }
        List<InvalidInputException> lacking = new ArrayList<>();
        for (Sheet sheet : sheets) {
            try {
                FileTable.find(sheet, options, counter).ifPresent(tables::add);
            } catch (InvalidInputException e) {
                if (!Trouble.NO_SUCH_COLUMN.caused(e)) {
                    throw e;
                }
                lacking.add(e);
            }
        }
        if (tables.isEmpty()) {
            throw lacking.isEmpty() ? InvalidInputException.because("file.empty", file) : lacking.get(0);
        }
        tables.sort(Comparator.comparingInt(FileTable::likelihood).reversed());
    }

    /** Returns a table for each sheet that holds something, the likeliest to be a list of invoices first. */
    public List<FileTable> tables() {
        return List.copyOf(tables);
    }

    /** Returns the tables that list numbers, the likeliest first. It asks for the column if that is not clear. */
    public List<FileTable> tablesOfNumbers() {
        FileTable best = tables.get(0);
        if (!best.has(ColumnRole.NUMBER)) {
            throw options.ask(
                    Question.NUMBER_COLUMN,
                    Message.of(
                            "file.no-number-column",
                            file,
                            best.headings().stream().limit(20).toList()));
        }
        // A bare "No." on another sheet may count customers or products, unless that sheet is laid out alike.
        List<FileTable> listing = tables.stream()
                .filter(table -> table.surelyHasNumbers()
                        || (table.has(ColumnRole.NUMBER) && table.headings().equals(best.headings())))
                .toList();
        listing.forEach(table -> table.requireClear(ColumnRole.NUMBER));
        return listing;
    }

    /** Returns the names of a workbook's sheets, hidden ones included. */
    public List<String> sheetNames() {
        return source.sheets().stream()
                .flatMap(sheet -> Stream.ofNullable(sheet.name()))
                .toList();
    }

    /** Returns how a CSV file's bytes are read as text. */
    public Optional<TextSample> findText() {
        return source.findText();
    }

    /** Says in a few lines how these tables of the file are read, and which only add details to them. */
    public ReadingNotes describe(List<FileTable> used, List<FileTable> details) {
        List<Message> layout = new ArrayList<>();
        findText().ifPresent(text -> {
            List<String> sample = text.readAs(text.encoding());
            layout.add(
                    sample.isEmpty()
                            ? Message.of("file.encoding", text.encoding())
                            : Message.of(
                                    "file.encoding-with-sample",
                                    text.encoding(),
                                    sample,
                                    options.advice().apply(Question.ENCODING)));
        });
        used.stream().map(FileTable::describe).distinct().forEach(layout::add);
        used.stream()
                .flatMap(table -> table.decisions().stream())
                .collect(Collectors.groupingBy(
                        Fate.Decision::heading,
                        LinkedHashMap::new,
                        Collectors.mapping(
                                each -> Message.of(
                                        "file.decision",
                                        each.value(),
                                        each.rows(),
                                        each.fate().description()),
                                Collectors.toList())))
                .forEach((heading, values) -> layout.add(Message.of("file.decisions", heading, values)));
        if (!details.isEmpty()) {
            layout.add(Message.of(
                    "file.sheets-of-lines",
                    details.stream().map(FileTable::name).toList()));
        }
        Set<String> names = Stream.concat(used.stream(), details.stream())
                .map(FileTable::name)
                .collect(Collectors.toSet());
        List<String> read = sheetNames().stream().filter(names::contains).toList();
        List<String> unread =
                sheetNames().stream().filter(name -> !names.contains(name)).toList();
        Message sheets =
                unread.isEmpty() ? Message.of("file.sheets", read) : Message.of("file.sheets-and-unread", read, unread);
        return new ReadingNotes(layout, sheetNames().size() > 1 ? List.of(sheets) : source.passedOver(), Map.of());
    }

    @Override
    public void close() {
        source.close();
    }
}
