package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which entries to read; begin with {@link #ALL}. A part that is null or empty lets everything through.
 *
 * @param search part of a number, reference, reason or own value, whatever its case and accents; held in {@linkplain Texts#fold folded} form
 * @param kinds the kinds wanted
 * @param person a computer account or database login, exactly
 * @param period a period's label; without a code, it stands for every code
 * @param from the earliest document date
 * @param to the latest document date
 */
public record HistoryFilter(
        @Nullable String search,
        Set<EntryKind> kinds,
        @Nullable String person,
        @Nullable String period,
        @Nullable LocalDate from,
        @Nullable LocalDate to) {
    public static final HistoryFilter ALL = new HistoryFilter(null, Set.of(), null, null, null, null);

    public HistoryFilter {
        String line = Texts.reference(search);
        search = line == null ? null : Texts.fold(line);
        kinds = Set.copyOf(kinds);
    }

    public HistoryFilter withSearch(@Nullable String search) {
        return new HistoryFilter(search, kinds, person, period, from, to);
    }

    public HistoryFilter withKinds(Set<EntryKind> kinds) {
        return new HistoryFilter(search, kinds, person, period, from, to);
    }

    public HistoryFilter withPerson(@Nullable String person) {
        return new HistoryFilter(search, kinds, person, period, from, to);
    }

    public HistoryFilter withPeriod(@Nullable String period) {
        return new HistoryFilter(search, kinds, person, period, from, to);
    }

    public HistoryFilter withDates(@Nullable LocalDate from, @Nullable LocalDate to) {
        return new HistoryFilter(search, kinds, person, period, from, to);
    }
}
