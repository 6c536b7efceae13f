package dev.counterfoil.exchange.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.table.ColumnRole;
import dev.counterfoil.exchange.table.DateColumn;
import dev.counterfoil.exchange.table.ReadingNotes;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Table;
import dev.counterfoil.exchange.table.TableFile;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A sheet whose rows are invoices.
 *
 * @param headings its headings, with one for the number column
 * @param numberColumn where the numbers go
 * @param items its rows, without titles, totals and remarks
 * @param separator the separator with which to write it as CSV
 * @param notes how the file was read, and what was left out
 */
record SheetToNumber(List<String> headings, int numberColumn, List<Item> items, char separator, ReadingNotes notes) {
    private static final Pattern DECIMAL = Pattern.compile("(-?[0-9]+)[.,]([0-9]*?)0*");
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
     */
    record Item(
            Row row,
            LocalDate date,
            boolean dated,
            @Nullable String reference,
            boolean numbered,
            String values) {}

    static SheetToNumber read(Path file, TableOptions options, Settings settings, LocalDate today) {
        try (TableFile source = TableFile.open(file, options)) {
            Table table = onlyTable(source, options);
            List<Row> rows = new ArrayList<>();
            List<Row.Place> leftOut = new ArrayList<>();
            table.read(rows::add, total -> leftOut.add(total.place()));
            removeRemarks(table, rows, leftOut);
            if (rows.isEmpty()) {
                throw new InvalidInputException(file + " has no rows beneath its headings.");
            }
            int width = rows.stream().mapToInt(Row::width).max().orElse(0);
            List<String> headings = new ArrayList<>(table.headings());
            headings.addAll(Collections.nCopies(Math.max(0, width - headings.size()), ""));
            int numberColumn =
                    holdsOurNumbers(table, rows, settings) ? table.column(ColumnRole.NUMBER) : headings.size();
            if (numberColumn == headings.size()) {
                headings.add(
                        headings.stream().anyMatch("Number"::equalsIgnoreCase) || table.has(ColumnRole.NUMBER)
                                ? "Invoice Number"
                                : "Number");
            }
            DateColumn dates = table.dates();
            rows.forEach(dates::note);
            List<Item> items = new ArrayList<>();
            for (Row row : rows) {
                row.cells().forEach(cell -> table.requireLegible(row, cell.text()));
                LocalDate date = dates.resolve(table.text(row, ColumnRole.DATE));
                items.add(new Item(
                        row,
                        requireNonNullElse(date, today),
                        date != null,
                        table.reference(row),
                        !row.cell(numberColumn).isBlank(),
                        values(table, row)));
            }
            ReadingNotes notes = source.describe(List.of(table)).leavingOut("as totals or remarks", leftOut);
            return new SheetToNumber(headings, numberColumn, items, table.separator(), notes);
        }
    }

    private static Table onlyTable(TableFile source, TableOptions options) {
        List<Table> lists = source.tables().stream()
                .filter(table -> table.hasHeadings() && (table.has(ColumnRole.DATE) || table.has(ColumnRole.REFERENCE)))
                .toList();
        if (lists.size() > 1) {
            throw options.ask(
                    TableOptions.Question.SHEET,
                    "Several sheets could be numbered: "
                            + lists.stream().map(Table::name).collect(Collectors.joining(", ")) + ".");
        }
        Table table = lists.isEmpty() ? source.tables().get(0) : lists.get(0);
        if (!table.hasHeadings()) {
            throw new InvalidInputException("The sheet needs a row of headings, such as Reference, Date, Amount.");
        }
        return table;
    }

    /** A lone cell among full rows is a remark or a sum, and must not use up a number. */
    private static void removeRemarks(Table table, List<Row> rows, List<Row.Place> leftOut) {
        int usual = rows.stream()
                .mapToInt(Row::filled)
                .sorted()
                .skip(rows.size() / 2)
                .findFirst()
                .orElse(0);
        Predicate<Row> remark = row -> row.filled() == 1
                && !table.hasNumber(row)
                && usual > (table.text(row, ColumnRole.REFERENCE).isEmpty() ? 1 : 2);
        rows.stream().filter(remark).forEach(row -> leftOut.add(row.place()));
        rows.removeIf(remark);
    }

    /** A column headed only "No." may count the rows or the flats; it is ours if what it holds fits the pattern. */
    private static boolean holdsOurNumbers(Table table, List<Row> rows, Settings settings) {
        if (table.surelyHasNumbers() || !table.has(ColumnRole.NUMBER)) {
            return table.surelyHasNumbers();
        }
        List<String> numbers =
                rows.stream().filter(table::hasNumber).map(table::number).toList();
        return numbers.isEmpty()
                || numbers.stream()
                        .anyMatch(number -> settings.pattern()
                                .match(number, settings.fiscalStart())
                                .isPresent());
    }

    private static String values(Table table, Row row) {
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
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            items.forEach(item -> digest.update((item.date + item.values + "\n").getBytes(UTF_8)));
            return KEY_PREFIX + HexFormat.of().formatHex(digest.digest(), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the rows that need a number, in the order in which they get one: by date, then from the top. */
    List<Item> open() {
        return items.stream()
                .filter(item -> !item.numbered)
                .sorted(Comparator.comparing(Item::date))
                .toList();
    }
}
