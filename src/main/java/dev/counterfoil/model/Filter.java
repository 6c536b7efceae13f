package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which numbers or entries to read; begin with {@link #ALL}. A part that is null or empty lets everything through.
 *
 * @param search part of a number, reference, reason or own value, whatever its case and accents
 * @param period a period's label; without a code, it stands for every code
 * @param from the earliest document date
 * @param to the latest document date
 * @param status for numbers, the status wanted
 * @param person a computer account or database login, whatever its case
 * @param empty for numbers, an own column that must have no value; unless a status is given, only standing numbers count
 * @param order for numbers, their order
 * @param kinds for entries, the kinds wanted
 */
public record Filter(
        @Nullable String search,
        @Nullable String period,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        Allocation.@Nullable Status status,
        @Nullable String person,
        @Nullable Column empty,
        NumberOrder order,
        Set<EntryKind> kinds) {

    public static final Filter ALL =
            new Filter(null, null, null, null, null, null, null, NumberOrder.LOWEST_FIRST, Set.of());

    public Filter {
        search = Texts.reference(search);
        person = Texts.reference(person);
        kinds = Set.copyOf(kinds);
        if (status != null && !Allocation.Status.LISTED.contains(status)) {
            throw InvalidInputException.because("list.no-withdrawn");
        }
    }

    public Filter withSearch(@Nullable String search) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withPeriod(@Nullable String period) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withDates(@Nullable LocalDate from, @Nullable LocalDate to) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withStatus(Allocation.@Nullable Status status) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withPerson(@Nullable String person) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withEmpty(@Nullable Column empty) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withOrder(NumberOrder order) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    public Filter withKinds(Set<EntryKind> kinds) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds);
    }

    /** Tells whether a number or an entry passes in what both have, but for the search. */
    public boolean passes(@Nullable String label, @Nullable LocalDate date, String actor, @Nullable String login) {
        return (period == null || (label != null && Period.covers(period, label)))
                && (from == null || (date != null && !date.isBefore(from)))
                && (to == null || (date != null && !date.isAfter(to)))
                && (person == null || person.equalsIgnoreCase(actor) || person.equalsIgnoreCase(login));
    }
}
