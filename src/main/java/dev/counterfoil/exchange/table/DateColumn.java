package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.table.TableOptions.DateOrder;
import dev.counterfoil.exchange.table.TableOptions.Question;
import dev.counterfoil.model.InvalidInputException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the dates of one column. The order of day and month is that of the whole column, so note every row first. */
public final class DateColumn {
    private final int column;
    private final TableOptions options;
    private final Map<String, DateText> spellings = new HashMap<>();
    private @Nullable String onlyDayFirst;
    private @Nullable String onlyMonthFirst;
    private @Nullable String eitherWay;

    DateColumn(int column, TableOptions options) {
        this.column = column;
        this.options = options;
    }

    /** Takes note of a row's date, and returns what to give to {@link #resolve} once all are noted. */
    public String note(Row row) {
        String text = row.cell(column).text();
        if (text.isEmpty() || spellings.containsKey(text)) {
            return text;
        }
        String example = text + " in " + row.place();
        DateText date = DateText.find(text)
                .orElseThrow(() -> new InvalidInputException(example + " is not a date. Write it like 2025-03-31."));
        spellings.put(text, date);
        if (date.monthFirst() == null) {
            onlyDayFirst = requireNonNullElse(onlyDayFirst, example);
        } else if (date.dayFirst() == null) {
            onlyMonthFirst = requireNonNullElse(onlyMonthFirst, example);
        } else if (!date.dayFirst().equals(date.monthFirst())) {
            eitherWay = requireNonNullElse(eitherWay, example);
        }
        return text;
    }

    /** Returns the date of a noted row, or null if it has none. */
    public @Nullable LocalDate resolve(String noted) {
        DateText date = spellings.get(noted);
        if (date == null) {
            return null;
        }
        return order() == DateOrder.DAY_FIRST ? date.dayFirst() : date.monthFirst();
    }

    private DateOrder order() {
        if (onlyDayFirst != null && onlyMonthFirst != null) {
            throw new InvalidInputException("The dates are written in two ways: " + onlyDayFirst
                    + " has the day first, and " + onlyMonthFirst + " the month. Correct one of them.");
        }
        DateOrder told = options.dateOrder();
        String against = told == DateOrder.DAY_FIRST ? onlyMonthFirst : onlyDayFirst;
        if (told != null && against != null) {
            throw new InvalidInputException(against + " cannot be read with the "
                    + (told == DateOrder.DAY_FIRST ? "day" : "month") + " first.");
        }
        if (told != null) {
            return told;
        }
        if (eitherWay != null && onlyDayFirst == null && onlyMonthFirst == null) {
            throw options.ask(
                    Question.DATE_ORDER, "Nothing shows whether " + eitherWay + " has the day or the month first.");
        }
        return onlyMonthFirst == null ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }
}
