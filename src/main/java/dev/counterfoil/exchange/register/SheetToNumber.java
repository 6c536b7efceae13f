package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.DateColumn;
import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.Heading;
import dev.counterfoil.exchange.columns.LeftOutRows;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableFile;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.formats.ReadingLimits;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Sha256;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sheet whose rows are invoices.
 *
 * @param ownHeadings its headings
 * @param numberColumn where the numbers go: one past the last column if they have none yet
 * @param items its rows, without titles, totals and remarks
 * @param separator the separator with which to write it as CSV
 * @param notes how the file was read, and what was left out
 * @param options those with which it was read in the end
 */
record SheetToNumber(
        List<String> ownHeadings,
        int numberColumn,
        List<Item> items,
        char separator,
        ReadingNotes notes,
        TableOptions options) {
    private static final Pattern DECIMAL = Pattern.compile("(-?[0-9]+)[.,]([0-9]*?)0*");
    /** What a row and a cell take in memory until the numbers are written, besides their text. */
    private static final int BYTES_A_ROW = 1_500;

    private static final int BYTES_A_CELL = 100;
    static final String KEY_PREFIX = "sheet-";

    /**
     * One invoice.
     *
     * @param row its cells
     * @param date its date, which is today if the row has none
     * @param dated whether the row has a date
     * @param reference its customer or reference, or null
     * @param numbered whether it has a number already
     * @param values its cells other than the date, alike whatever the file's format and order of columns
     * @param own the values for the counter's own columns, by title
     */
    record Item(
            Row row,
            LocalDate date,
            boolean dated,
            @Nullable String reference,
            boolean numbered,
            String values,
            Map<String, String> own) {}

    /** Reads a sheet. Rows without a date get {@code date}, or the counter's today if that is null. */
    static SheetToNumber read(Path file, TableOptions options, Counter counter, @Nullable LocalDate date) {
        try (TableFile source = TableFile.open(file, options, counter.settings())) {
            FileTable table = onlyTable(source, options);
            if (table.has(ColumnRole.NUMBER) && !holdsOurNumbers(table, counter.settings())) {
                return read(file, options.without(ColumnRole.NUMBER), counter, date);
            }
            table.requireClear(ColumnRole.NUMBER, ColumnRole.DATE, ColumnRole.REFERENCE);
            if (date == null && counter.settings().restart() != Restart.NEVER) {
                table.findQuestionOnDates().ifPresent(question -> {
                    throw question;
                });
            }
            LeftOutRows leftOut = new LeftOutRows();
            List<Row> rows = invoices(file, table, leftOut);
            List<String> headings = headings(table, rows);
            int numberColumn = table.has(ColumnRole.NUMBER) ? table.column(ColumnRole.NUMBER) : headings.size();
            DateColumn dates = table.dates(table.column(ColumnRole.DATE));
            SheetValues values = new SheetValues(
                    table,
                    rows.stream()
                            .filter(row -> row.cell(numberColumn).isBlank())
                            .toList(),
                    counter.settings(),
                    options);
            List<Item> items = new ArrayList<>();
            for (Row row : rows) {
                row.cells().forEach(cell -> table.values().requireLegible(row, cell.text()));
                LocalDate own = dates.of(row);
                items.add(new Item(
                        row,
                        requireNonNullElse(own, requireNonNullElse(date, counter.today())),
                        own != null,
                        table.values().reference(row),
                        !row.cell(numberColumn).isBlank(),
                        values(table, row),
                        values.of(row)));
            }
            return new SheetToNumber(
                    headings,
                    numberColumn,
                    items,
                    table.separator(),
                    values.describe(source.describe(List.of(table), List.of()).with(leftOut)),
                    options);
        }
    }

    private static FileTable onlyTable(TableFile source, TableOptions options) {
        List<FileTable> lists = source.tables().stream()
                .filter(table -> Stream.of(ColumnRole.DATE, ColumnRole.REFERENCE)
                        .anyMatch(role -> table.findColumn(role)
                                .filter(column ->
                                        table.isNamed(role) || column.heading().names(role))
                                .isPresent()))
                .toList();
        if (lists.size() > 1) {
            throw options.ask(
                    TableOptions.Question.SHEET,
                    Message.of(
                            "sheet.several", lists.stream().map(FileTable::name).toList()));
        }
        FileTable table = lists.isEmpty() ? source.tables().get(0) : lists.get(0);
        if (!table.hasHeadings()) {
            throw InvalidInputException.because("sheet.no-headings");
        }
        return table;
    }

    /** A column headed only "No." may count the rows or the flats; it is ours if what it holds fits the pattern. */
    private static boolean holdsOurNumbers(FileTable table, Settings settings) {
        FileColumn column = table.findColumn(ColumnRole.NUMBER).orElseThrow();
        boolean headed = column.heading().names(ColumnRole.NUMBER);
        return table.surelyHasNumbers()
                || column.isEmpty()
                || column.share(text -> (headed || !text.matches("[0-9]+"))
                                && settings.match(text).isPresent())
                        > 0;
    }

    /** Returns the rows that are invoices. No other must use up a number. */
    private static List<Row> invoices(Path file, FileTable table, LeftOutRows leftOut) {
        List<Row> rows = new ArrayList<>();
        long[] bytes = {0};
        table.read(
                row -> {
                    rows.add(row);
                    bytes[0] += BYTES_A_ROW
                            + row.cells().stream()
                                    .mapToLong(cell ->
                                            BYTES_A_CELL + 3L * cell.text().length())
                                    .sum();
                    if (bytes[0] > ReadingLimits.fittingInMemory(1)) {
                        throw ReadingLimits.tooMuchForMemory(file);
                    }
                },
                leftOut::add);
        int usual = rows.stream()
                .mapToInt(Row::filled)
                .sorted()
                .skip(rows.size() / 2)
                .findFirst()
                .orElse(0);
        Set<String> customers = new HashSet<>();
        List<Row> invoices = new ArrayList<>();
        for (Row row : rows) {
            String customer = table.values().text(row, ColumnRole.REFERENCE);
            boolean lone = row.filled() == 1 && usual > (customer.isEmpty() ? 1 : 2);
            boolean subtotal = table.values().text(row, ColumnRole.DATE).isEmpty()
                    && Words.findAfterTotal(customer)
                            .filter(customers::contains)
                            .isPresent();
            if (!table.values().hasNumber(row) && (lone || subtotal)) {
                leftOut.add(LeftOutRows.Why.TOTAL_OR_REMARK, row.place());
            } else if (!table.values().hasNumber(row) && table.values().isCancelled(row)) {
                leftOut.add(LeftOutRows.Why.CANCELLED, row.place());
            } else {
                invoices.add(row);
            }
            customers.add(customer);
        }
        if (invoices.isEmpty()) {
            throw InvalidInputException.because("sheet.no-rows", file);
        }
        return invoices;
    }

    /** Returns a heading for each column, empty where it has none. */
    private static List<String> headings(FileTable table, List<Row> rows) {
        List<String> headings = new ArrayList<>(table.headings());
        int width = rows.stream().mapToInt(Row::width).max().orElse(0);
        headings.addAll(Collections.nCopies(Math.max(0, width - headings.size()), ""));
        return headings;
    }

    /** Returns its headings, and a last one for the numbers if they have no column yet. */
    List<String> headings(Language language) {
        List<String> headings = new ArrayList<>(ownHeadings);
        if (numberColumn == headings.size()) {
            boolean taken = headings.stream().anyMatch(heading -> new Heading(heading).names(ColumnRole.NUMBER));
            headings.add(language.say(taken ? Message.of("sheet.invoice-number") : Message.of("sheet.number")));
        }
        return headings;
    }

    private static String values(FileTable table, Row row) {
        List<String> values = new ArrayList<>();
        for (int column = 0; column < row.width(); column++) {
            if (column != table.column(ColumnRole.DATE) && !row.cell(column).isBlank()) {
                String text = Normalizer.normalize(row.cell(column).text(), Normalizer.Form.NFKC);
                Matcher decimal = DECIMAL.matcher(text);
                if (decimal.matches()) {
                    text = decimal.group(1) + (decimal.group(2).isEmpty() ? "" : "." + decimal.group(2));
                }
                values.add(text.length() + ":" + text);
            }
        }
        Collections.sort(values);
        return String.join("", values);
    }

    /** Returns the request key that the same values with the same dates always give. */
    String key() {
        return KEY_PREFIX
                + Sha256.hex(items.stream()
                                .map(item -> item.date + item.values + "\n")
                                .collect(Collectors.joining()))
                        .substring(0, 32);
    }

    /** Returns the rows that need a number, in the order in which they get one: by date, then from the top. */
    List<Item> open() {
        return items.stream()
                .filter(item -> !item.numbered)
                .sorted(Comparator.comparing(Item::date))
                .toList();
    }
}
