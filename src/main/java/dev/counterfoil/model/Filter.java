package dev.counterfoil.model;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
 * @param spans for numbers, the days within which their dates lie
 * @param asOf for numbers, the day on which to look: later numbers are left out, a later date in {@code empty} counts as
 *     none, and the spans are reckoned from it
 * @param grouping for numbers, what they are also added up by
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
        Set<EntryKind> kinds,
        List<DateSpan> spans,
        @Nullable LocalDate asOf,
        @Nullable Grouping grouping) {
    /** What numbers are added up by. */
    public enum Grouping {
        REFERENCE,
        MONTH;

        /** Returns the name of a number's group: its reference or a month like {@code 2025-03}, and empty for none. */
        public String of(Allocation row) {
            return Objects.toString(
                    this == REFERENCE ? row.reference() : row.date() == null ? null : YearMonth.from(row.date()), "");
        }
    }

    public static final Filter ALL = new Filter(
            null, null, null, null, null, null, null, NumberOrder.LOWEST_FIRST, Set.of(), List.of(), null, null);

    public Filter {
        search = Texts.reference(search);
        person = Texts.reference(person);
        kinds = Set.copyOf(kinds);
        spans = List.copyOf(spans);
        DateSpan.requireDates(asOf == null ? null : empty);
        if (status != null && !Allocation.Status.LISTED.contains(status)) {
            throw InvalidInputException.because("list.no-withdrawn");
        }
    }

    public Filter withSearch(@Nullable String search) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withPeriod(@Nullable String period) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withDates(@Nullable LocalDate from, @Nullable LocalDate to) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withStatus(Allocation.@Nullable Status status) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withPerson(@Nullable String person) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withEmpty(@Nullable Column empty) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withOrder(NumberOrder order) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withKinds(Set<EntryKind> kinds) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    /** Adds a span to those that it has. */
    public Filter within(DateSpan span) {
        List<DateSpan> all =
                Stream.concat(spans.stream(), Stream.of(span)).distinct().toList();
        return new Filter(search, period, from, to, status, person, empty, order, kinds, all, asOf, grouping);
    }

    public Filter withAsOf(@Nullable LocalDate asOf) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    public Filter withGrouping(@Nullable Grouping grouping) {
        return new Filter(search, period, from, to, status, person, empty, order, kinds, spans, asOf, grouping);
    }

    /** Returns it with a view's conditions added, but for those of which it has its own. */
    public Filter inside(Filter view) {
        return new Filter(
                or(search, view.search),
                or(period, view.period),
                or(from, view.from),
                or(to, view.to),
                or(status, view.status),
                or(person, view.person),
                or(empty, view.empty),
                order,
                kinds,
                Stream.concat(view.spans.stream(), spans.stream()).distinct().toList(),
                or(asOf, view.asOf),
                or(grouping, view.grouping));
    }

    private static <T> @Nullable T or(@Nullable T own, @Nullable T other) {
        return own != null ? own : other;
    }

    /** Returns its spans with the days that they stand for. */
    public List<DateSpan> spansOn(LocalDate today) {
        return spans.stream().map(span -> span.on(asOf == null ? today : asOf)).toList();
    }

    /** Returns the test of a number in all but the search. */
    public Predicate<Allocation> on(LocalDate today) {
        List<DateSpan> days = new ArrayList<>(spansOn(today));
        if (asOf != null) {
            days.add(new DateSpan(null, null, asOf, null));
        }
        Allocation.Status wanted = status == null && empty != null ? Allocation.Status.ISSUED : status;
        return row -> passes(row.period(), row.date(), row.actor(), row.login())
                && (wanted == null || wanted == row.status())
                && (empty == null || isOpen(row.valueOf(empty)))
                && days.stream().allMatch(span -> span.holds(row));
    }

    private boolean isOpen(@Nullable String value) {
        return value == null
                || (asOf != null
                        && Column.findDate(value)
                                .filter(day -> day.isAfter(asOf))
                                .isPresent());
    }

    /** Returns the column of the date that has passed, if it asks for what is overdue: still empty, and after its day. */
    public Optional<Column> findOverdue() {
        return spans.stream()
                .filter(span -> empty != null && span.named() == DateSpan.Named.BEFORE_TODAY)
                .flatMap(span -> Stream.ofNullable(span.column()))
                .findFirst();
    }

    /** Tells whether a number or an entry passes in what both have, but for the search. */
    public boolean passes(@Nullable String label, @Nullable LocalDate date, String actor, @Nullable String login) {
        return (period == null || (label != null && Period.covers(period, label)))
                && (from == null || (date != null && !date.isBefore(from)))
                && (to == null || (date != null && !date.isAfter(to)))
                && (person == null || person.equalsIgnoreCase(actor) || person.equalsIgnoreCase(login));
    }
}
