package dev.counterfoil.model.numbers;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which numbers to list, and in what order; begin with {@link #ALL}. A part that is null lets everything through.
 *
 * @param search part of a number, reference, void reason or own value, whatever its case and accents
 * @param period a period's label
 * @param from the earliest document date
 * @param to the latest document date
 * @param status the status wanted
 * @param person a computer account or database login, whatever its case
 * @param empty an own column that must have no value; unless a status is given, only standing numbers count
 * @param order the order of the rows
 */
public record NumberQuery(
        @Nullable String search,
        @Nullable String period,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        NumberRow.@Nullable Status status,
        @Nullable String person,
        @Nullable Column empty,
        NumberOrder order) {
    public static final NumberQuery ALL =
            new NumberQuery(null, null, null, null, null, null, null, NumberOrder.LOWEST_FIRST);

    public NumberQuery {
        search = Texts.reference(search);
        person = Texts.reference(person);
    }

    public NumberQuery withSearch(@Nullable String search) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }

    public NumberQuery withPeriod(@Nullable String period) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }

    public NumberQuery withDates(@Nullable LocalDate from, @Nullable LocalDate to) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }

    public NumberQuery withStatus(NumberRow.@Nullable Status status) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }

    public NumberQuery withPerson(@Nullable String person) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }

    public NumberQuery withEmpty(@Nullable Column empty) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }

    public NumberQuery withOrder(NumberOrder order) {
        return new NumberQuery(search, period, from, to, status, person, empty, order);
    }
}
