package dev.counterfoil.exchange.columns;

import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the dates of one column. The order of day and month is that of the whole column. */
public final class DateColumn {
    private static final int REMEMBERED = 5_000;

    private final FileTable table;
    private final int column;
    private final TableOptions options;
    private final @Nullable LocalDate yearBegins;
    private final Map<String, DateText> spellings = new HashMap<>();
    private final Map<DateText, DateText> days = new HashMap<>();
    private @Nullable Message onlyDayFirst;
    private @Nullable Message onlyMonthFirst;

    /** Begins reading. The day on which the year begins is given for a file whose dates have no year. */
    DateColumn(FileTable table, int column, TableOptions options, @Nullable LocalDate yearBegins) {
        this.table = table;
        this.column = column;
        this.options = options;
        this.yearBegins = yearBegins;
    }

    /** Returns a row's date, or null if it has none. */
    public @Nullable LocalDate of(Row row) {
        String text = row.cell(column).text();
        DateText date = find(row).orElse(null);
        if (date == null) {
            if (text.chars().noneMatch(Character::isLetterOrDigit)
                    || table.values().isVoidWord(text)) {
                return null;
            }
            throw InvalidInputException.because("file.not-a-date", example(row));
        }
        return date.preferring(date.isAmbiguous() ? order(row) : DateOrder.DAY_FIRST);
    }

    private Optional<DateText> find(Row row) {
        String text = row.cell(column).text();
        DateText known = spellings.get(text);
        if (known != null || text.isEmpty()) {
            return Optional.ofNullable(known);
        }
        if (spellings.size() > REMEMBERED) {
            spellings.clear();
            days.clear();
        }
        return (yearBegins == null ? DateText.find(text) : DateText.findInYearFrom(text, yearBegins)).map(date -> {
            note(date, row);
            // The rows of one day share one date, whatever their times.
            return spellings.computeIfAbsent(text, unused -> days.computeIfAbsent(date, same -> same));
        });
    }

    private void note(DateText date, Row row) {
        if (date.monthFirst() == null && onlyDayFirst == null) {
            onlyDayFirst = example(row);
        } else if (date.dayFirst() == null && onlyMonthFirst == null) {
            onlyMonthFirst = example(row);
        }
        if (onlyDayFirst != null && onlyMonthFirst != null) {
            throw InvalidInputException.because("file.dates-two-ways", onlyDayFirst, onlyMonthFirst);
        }
        if (options.dateOrder() == DateOrder.DAY_FIRST && onlyMonthFirst != null) {
            throw InvalidInputException.because("file.not-day-first", onlyMonthFirst);
        }
        if (options.dateOrder() == DateOrder.MONTH_FIRST && onlyDayFirst != null) {
            throw InvalidInputException.because("file.not-month-first", onlyDayFirst);
        }
    }

    /** Returns the order of the column, and reads ahead for a date that shows it if none has so far. */
    private DateOrder order(Row ambiguous) {
        if (options.dateOrder() != null) {
            return options.dateOrder();
        }
        if (onlyDayFirst == null && onlyMonthFirst == null) {
            table.readWhile(row -> find(row).isEmpty() || (onlyDayFirst == null && onlyMonthFirst == null));
        }
        if (onlyDayFirst == null && onlyMonthFirst == null) {
            throw options.ask(
                    TableOptions.Question.DATE_ORDER, Message.of("file.date-order-unknown", example(ambiguous)));
        }
        return onlyMonthFirst == null ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }

    private Message example(Row row) {
        return row.place().quote(row.cell(column));
    }
}
