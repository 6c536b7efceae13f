package dev.counterfoil.exchange.columns;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.columns.TableOptions.Question;
import dev.counterfoil.exchange.formats.Sheet;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.exchange.table.Words;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The table on one sheet: its columns, and its rows without titles and repeated headings. */
public final class FileTable {
    /** How many of the first rows are looked at closely. */
    private static final int JUDGED = 2_000;
    /** The field of a DATEV file's first line that gives the day on which its business year begins. */
    private static final int DATEV_YEAR_BEGINS = 12;

    private final Sheet sheet;
    private final TableOptions options;
    private final @Nullable Row headingRow;
    private final List<FileColumn> columns;
    private final ColumnChoice choice;
    private final @Nullable LocalDate yearBegins;
    private final boolean allCancelled;
    private final RowSample sample;
    private final RowMarks marks;
    private final boolean ledger;
    private final RowValues values;

    private FileTable(Sheet sheet, List<Row> head, TableOptions options, @Nullable Settings counter) {
        this.sheet = sheet;
        this.options = options;
        Row headings = Headings.find(head, options).orElse(null);
        headingRow = headings;
        sample = new RowSample(
                (int) head.stream().filter(row -> isBeneath(headings, row)).count());
        try {
            sheet.read(row -> {
                if (isBeneath(headings, row)) {
                    sample.add(row);
                }
                return true;
            });
        } catch (InvalidInputException faultFurtherDown) {
            // Whoever reads the rows meets it again, and a preview is there to help settle it.
        }
        List<Row> rows = sample.rows;
        int width = Math.max(
                headings == null ? 0 : headings.width(),
                rows.stream().mapToInt(Row::width).max().orElse(0));
        List<Row> judged = rows.stream()
                .filter(row -> row.cells().stream().noneMatch(cell -> Words.labelsATotal(cell.text())))
                .toList();
        List<FileColumn> all = IntStream.range(0, width)
                .mapToObj(index -> new FileColumn(
                        index, headings == null ? "" : headings.cell(index).text(), judged.isEmpty() ? rows : judged))
                .toList();
        columns = all;
        Map<ColumnRole, Integer> named = new EnumMap<>(ColumnRole.class);
        options.columns().forEach((role, name) -> named.put(role, Headings.named(name, headings, all)));
        choice = new ColumnChoice(all, named, counter);
        ledger = all.stream().anyMatch(column -> column.heading().isAccount())
                && all.stream()
                        .anyMatch(column -> column.heading().has(Meaning.SIDE)
                                || column.label().contains("Soll/Haben"));
        marks = new RowMarks(all, choice, options);
        values = new RowValues(all, choice, marks, options, sheet.separator() != null);
        yearBegins = head.get(0).cell(0).text().matches("EXTF|DTVF")
                ? DateText.find(head.get(0).cell(DATEV_YEAR_BEGINS).text())
                        .map(DateText::dayFirst)
                        .orElse(null)
                : null;
        allCancelled = rows.stream()
                .allMatch(row -> row.cells().stream().anyMatch(cell -> Words.saysJustCancelled(cell.text())));
    }

    /** Returns the table on a sheet, unless that is empty. */
    static Optional<FileTable> find(Sheet sheet, TableOptions options, @Nullable Settings counter) {
        List<Row> head = sheet.head(JUDGED);
        return head.isEmpty() ? Optional.empty() : Optional.of(new FileTable(sheet, head, options, counter));
    }

    private static boolean isBeneath(@Nullable Row headings, Row row) {
        return headings == null
                || (row.place().row() > headings.place().row() && !row.cells().equals(headings.cells()));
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
        return columns.stream().map(FileColumn::label).toList();
    }

    /** Returns a role's column, or -1. */
    public int column(ColumnRole role) {
        return choice.column(role);
    }

    public boolean has(ColumnRole role) {
        return column(role) >= 0;
    }

    public Optional<FileColumn> findColumn(ColumnRole role) {
        return has(role) ? Optional.of(columns.get(column(role))) : Optional.empty();
    }

    /** Returns the columns that hold something and got no role. */
    public List<FileColumn> otherColumns() {
        return columns.stream()
                .filter(column -> !column.isEmpty()
                        && Stream.of(ColumnRole.values()).noneMatch(role -> column(role) == column.index()))
                .toList();
    }

    /** Returns the columns, also headed empty ones, whose content an import would lose. A status can say more than "void". */
    public List<FileColumn> furtherColumns() {
        return columns.stream()
                .filter(column -> !column.isEmpty()
                        || (headingRow != null
                                && !headingRow.cell(column.index()).isBlank()))
                .filter(column -> Stream.of(ColumnRole.values())
                        .noneMatch(role -> column(role) == column.index()
                                && (role != ColumnRole.STATUS
                                        || column.isEmpty()
                                        || column.heading().meansCancelled())))
                .toList();
    }

    /** Tells whether the user named a role's column, or said that there is none. */
    public boolean isNamed(ColumnRole role) {
        return options.columns().containsKey(role);
    }

    /** Tells whether the user named the number column, or its heading says more than "No.". */
    public boolean surelyHasNumbers() {
        return findColumn(ColumnRole.NUMBER)
                .filter(column -> isNamed(ColumnRole.NUMBER) || column.heading().namesADocumentsNumber())
                .isPresent();
    }

    /** Tells whether the rows are a ledger's postings, in which an invoice's payment bears its number too. */
    public boolean isLedger() {
        return ledger;
    }

    /** Tells whether its rows look like the lines of invoices, with items and quantities. */
    public boolean listsItems() {
        return columns.stream().anyMatch(column -> column.heading().has(Meaning.ITEM));
    }

    /** Tells whether this table only adds lines, payments or the like to invoices that another table lists. */
    public boolean details(FileTable invoices, Predicate<String> listed) {
        return likelihood() < invoices.likelihood()
                && !allCancelled
                && (listsItems()
                        || !has(ColumnRole.DATE)
                        || !heading(ColumnRole.DATE).names(ColumnRole.DATE))
                && columns.get(column(ColumnRole.NUMBER)).share(listed) >= 0.5;
    }

    /** Returns how much it looks like the list of invoices itself. */
    int likelihood() {
        int points = (surelyHasNumbers() ? 40 : 0)
                + (has(ColumnRole.NUMBER) && hasHeadings() ? 20 : 0)
                + (listsItems() ? 0 : 1);
        for (ColumnRole role : List.of(ColumnRole.DATE, ColumnRole.REFERENCE)) {
            points += findColumn(role)
                    .map(column -> column.heading().names(role) ? 4 : 2)
                    .orElse(0);
        }
        return points;
    }

    /** Tells whether two columns are about as likely for a role. */
    boolean isInDoubt(ColumnRole role) {
        return !choice.doubt(role).isEmpty();
    }

    /** Asks which column is meant, where two are about as likely for one of these roles. */
    public void requireClear(ColumnRole... roles) {
        for (ColumnRole role : roles) {
            List<String> close = choice.doubt(role);
            if (!close.isEmpty()) {
                throw switch (role) {
                    case NUMBER -> options.ask(Question.NUMBER_COLUMN, Message.of("file.doubt-number", close));
                    case DATE -> options.ask(Question.DATE_COLUMN, Message.of("file.doubt-date", close));
                    default -> options.ask(Question.REFERENCE_COLUMN, Message.of("file.doubt-reference", close));
                };
            }
        }
    }

    /** Returns the question to put for a counter that restarts, if the table has dates but none is the invoice's. */
    public Optional<InvalidInputException> findQuestionOnDates() {
        if (isNamed(ColumnRole.DATE)
                || findColumn(ColumnRole.DATE)
                        .filter(column -> !column.isEmpty())
                        .isPresent()) {
            return Optional.empty();
        }
        List<String> dated = otherColumns().stream()
                .filter(FileColumn::holdsDates)
                .map(FileColumn::label)
                .toList();
        return dated.isEmpty()
                ? Optional.empty()
                : Optional.of(options.ask(Question.DATE_COLUMN, Message.of("file.dates-not-chosen", dated)));
    }

    /** Returns each value of the type and status columns, with what becomes of its rows. */
    public List<Fate.Decision> decisions() {
        List<Fate.Decision> all = new ArrayList<>();
        for (ColumnRole role : List.of(ColumnRole.TYPE, ColumnRole.STATUS)) {
            findColumn(role)
                    .filter(column -> !column.holdsDates())
                    .ifPresent(column -> sample.counts(column.index())
                            .forEach((value, rows) -> all.add(
                                    new Fate.Decision(column.label(), value, rows, marks.fateOf(role, value)))));
        }
        return all;
    }

    /** Returns the error that asks what becomes of the rows with a type that is not known. */
    public InvalidInputException askAboutType(String type, Row.Place place) {
        return options.ask(Question.TYPE, Message.of("file.unknown-type", type, place.describe()));
    }

    Message describe() {
        Object[] labels = Stream.of(ColumnRole.values())
                .map(role -> findColumn(role)
                        .map(column -> Message.plain(column.label()))
                        .orElse(Message.of("file.no-column")))
                .toArray();
        return has(ColumnRole.TYPE)
                ? Message.of("file.columns-with-type", labels[0], labels[1], labels[2], labels[3], labels[4])
                : Message.of("file.columns", labels[0], labels[1], labels[2], labels[3]);
    }

    /** Hands over every row beneath the headings, for as long as the reader answers true. */
    public void readWhile(Predicate<Row> reader) {
        sheet.read(row -> !isBeneath(headingRow, row) || reader.test(row));
    }

    /** Hands over the rows that may be invoices, and to {@code leftOut} totals, payments and the like. */
    public void read(Consumer<Row> rows, BiConsumer<LeftOutRows.Why, Row.Place> leftOut) {
        Row headings = headingRow;
        readWhile(row -> {
            if (marks.isTotal(row)) {
                leftOut.accept(LeftOutRows.Why.TOTAL_OR_REMARK, row.place());
            } else if (headings != null
                    && sheet.separator() != null
                    && headings.width() > 1
                    && row.width() > headings.cells().size()) {
                throw InvalidInputException.because(
                        "file.more-cells", row.place().describe());
            } else if (!marks.isTaken(row)) {
                leftOut.accept(LeftOutRows.Why.NO_INVOICE, row.place());
            } else {
                rows.accept(row);
            }
            return true;
        });
    }

    private Heading heading(ColumnRole role) {
        return columns.get(column(role)).heading();
    }

    public RowValues values() {
        return values;
    }

    /** Begins reading the dates of a column, which has none if it is -1. */
    public DateColumn dates(int column) {
        return new DateColumn(this, column, options, yearBegins);
    }
}
