package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.table.TableOptions.Question;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table on one sheet: its columns, and its rows without titles, repeated headings and totals. */
public final class Table {
    private static final Pattern STORED_AS_NUMBER =
            Pattern.compile("([0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:[.,]00?)?");
    private static final Pattern ROUNDED = Pattern.compile("[0-9](?:[.,][0-9]+)?[Ee]\\+[0-9]+");
    private static final Pattern REMARK = Pattern.compile("\\p{L}{2}[:,]? \\p{L}{2}");
    private static final Pattern MISDECODED = Pattern.compile("[\\x{80}-\\x{9F}\\x{FFFD}]");

    private final Sheet sheet;
    private final @Nullable Row headingRow;
    private final int width;
    private final Map<ColumnRole, Integer> columns;
    private final TableOptions options;

    Table(Sheet sheet, @Nullable Row headingRow, int width, Map<ColumnRole, Integer> columns, TableOptions options) {
        this.sheet = sheet;
        this.headingRow = headingRow;
        this.width = width;
        this.columns = columns;
        this.options = options;
    }

    /** Returns the sheet's name, which is empty for a CSV file. */
    public String name() {
        return requireNonNullElse(sheet.name(), "");
    }

    /** Returns the separator with which to write this table as CSV. */
    public char separator() {
        return requireNonNullElse(sheet.separator(), ',');
    }

    public boolean hasHeadings() {
        return headingRow != null;
    }

    public List<String> headings() {
        return Headings.labels(headingRow, width);
    }

    /** Returns a role's column, or -1. */
    public int column(ColumnRole role) {
        return columns.getOrDefault(role, -1);
    }

    public boolean has(ColumnRole role) {
        return column(role) >= 0;
    }

    /** Tells whether the user named the number column, or its heading says more than "No.". */
    public boolean surelyHasNumbers() {
        return has(ColumnRole.NUMBER)
                && (options.columns().containsKey(ColumnRole.NUMBER)
                        || ColumnRole.NUMBER.rank(heading(ColumnRole.NUMBER)) < 2);
    }

    int likelihood() {
        return (surelyHasNumbers() ? 20 : 0)
                + (has(ColumnRole.NUMBER) && hasHeadings() ? 10 : 0)
                + (int) Stream.of(ColumnRole.values()).filter(this::has).count();
    }

    String describe() {
        return Stream.of(ColumnRole.values())
                .map(role -> role.word() + " = " + (has(role) ? headings().get(column(role)) : TableOptions.NO_COLUMN))
                .collect(Collectors.joining(", ", "Columns: ", ""));
    }

    private String heading(ColumnRole role) {
        return headingRow == null ? "" : text(headingRow, role);
    }

    /** Hands over the rows of the table, and to {@code totals} those that only add others up. */
    public void read(Consumer<Row> rows, Consumer<Row> totals) {
        Row headings = headingRow;
        sheet.read(row -> {
            if (headings != null
                    && (row.place().row() <= headings.place().row()
                            || row.cells().equals(headings.cells()))) {
                return true;
            }
            if (isTotal(row)) {
                totals.accept(row);
            } else if (headings != null
                    && sheet.separator() != null
                    && headings.width() > 1
                    && row.width() > headings.cells().size()) {
                throw new InvalidInputException(
                        "There are more cells in " + row.place()
                                + " than headings. Put quotation marks around text that holds the separator, or add a heading.");
            } else {
                rows.accept(row);
            }
            return true;
        });
    }

    private boolean isTotal(Row row) {
        String date = text(row, ColumnRole.DATE);
        if (!date.isEmpty() && Character.isDigit(date.charAt(0))) {
            return Words.isTotal(text(row, ColumnRole.NUMBER));
        }
        String number = text(row, ColumnRole.NUMBER);
        if (Words.beginsWithTotal(number) || Words.beginsWithTotal(date)) {
            return true;
        }
        // A customer may be called Total, so a row with a number or a date is never taken for a total by that name.
        return number.isEmpty()
                && date.isEmpty()
                && row.cells().stream()
                        .anyMatch(cell ->
                                has(ColumnRole.DATE) ? Words.beginsWithTotal(cell.text()) : Words.isTotal(cell.text()));
    }

    public String text(Row row, ColumnRole role) {
        return row.cell(column(role)).text();
    }

    /** Tells whether a row has a number. Words that stand alone in their row, such as a month's name, are none. */
    public boolean hasNumber(Row row) {
        String text = text(row, ColumnRole.NUMBER);
        boolean remark = row.filled() == 1
                && (text.chars().noneMatch(Character::isDigit)
                        || (width > 1 && REMARK.matcher(text).find()));
        return text.chars().anyMatch(Character::isLetterOrDigit) && !remark;
    }

    /** Returns a row's number, without the decimals or commas that it gained by being stored as a number. */
    public String number(Row row) {
        String text = text(row, ColumnRole.NUMBER);
        if (ROUNDED.matcher(text).matches()) {
            throw new InvalidInputException("The number in " + row.place() + ", " + text
                    + ", was rounded by a spreadsheet. Format the column as text and enter it again.");
        }
        Matcher stored = STORED_AS_NUMBER.matcher(text);
        return stored.matches() ? stored.group(1).replace(",", "") : text;
    }

    /** Returns a row's customer or reference as it would be stored, or null. */
    public @Nullable String reference(Row row) {
        String text = text(row, ColumnRole.REFERENCE);
        requireLegible(row, text);
        boolean code = (text.endsWith(".0") || text.endsWith(",0"))
                && STORED_AS_NUMBER.matcher(text).matches();
        try {
            return Texts.reference(code ? text.substring(0, text.length() - 2) : text);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("In " + row.place() + ": " + e.getMessage(), e);
        }
    }

    /** Asks for the encoding if a text of this row shows that the file was read in the wrong one. */
    public void requireLegible(Row row, String text) {
        if (sheet.separator() != null && MISDECODED.matcher(text).find()) {
            throw options.ask(
                    Question.ENCODING,
                    "The text in " + row.place() + " does not fit the encoding in which the file was read.");
        }
    }

    /** Tells whether a row is marked as cancelled: by a word, or by a yes in a column that is headed with one. */
    public boolean isCancelled(Row row) {
        String status = text(row, ColumnRole.STATUS);
        if (status.isEmpty()) {
            return false;
        }
        if (!options.voidWords().isEmpty()) {
            return options.voidWords().stream()
                    .anyMatch(word -> Texts.fold(word).equals(Texts.fold(status)));
        }
        return Words.meansCancelled(status)
                || (Words.meansCancelled(heading(ColumnRole.STATUS))
                        && (Words.meansYes(status) || DateText.find(status).isPresent()));
    }

    /** Begins reading the date column. */
    public DateColumn dates() {
        return new DateColumn(column(ColumnRole.DATE), options);
    }
}
