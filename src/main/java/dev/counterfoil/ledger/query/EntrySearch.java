package dev.counterfoil.ledger.query;

import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.encoding.SettingsHistory;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.PaymentScheme;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches a history. The store does it, but for what only the counter's settings can tell: a period of every code, and
 * the number that a payment reference stands for.
 */
final class EntrySearch {
    private final long counter;
    private final HistoryFilter filter;
    private final @Nullable String periodOfEveryCode;
    private final @Nullable Predicate<String> paidNumber;

    EntrySearch(CounterRow row, HistoryFilter filter) {
        Settings settings = SettingsHistory.parse(row.settings()).settings();
        String period = filter.period();
        String search = filter.search();
        PaymentScheme scheme = settings.paymentScheme();
        this.counter = row.id();
        this.filter = filter;
        this.periodOfEveryCode =
                settings.codes() != null && period != null && Period.codeOf(period) == null ? period : null;
        this.paidNumber = scheme == null || search == null
                ? null
                : scheme.findNumberTest(search).orElse(null);
    }

    /** Returns the newest {@code limit} entries of a range of positions that pass, newest first. */
    List<StoredEntry> newest(Reading store, long from, long to, int limit) {
        if (periodOfEveryCode == null && paidNumber == null) {
            return store.search(counter, filter, from, to, limit);
        }
        HistoryFilter searched = periodOfEveryCode == null ? filter : filter.withPeriod(null);
        HistoryFilter wide = paidNumber == null ? searched : searched.withSearch(null);
        List<StoredEntry> found = new ArrayList<>();
        for (long last = to; last >= from && found.size() < limit; last -= EntryLookup.WINDOW) {
            store
                    .search(counter, wide, Math.max(from, last - EntryLookup.WINDOW + 1), last, EntryLookup.WINDOW)
                    .stream()
                    .filter(stored -> isInPeriod(stored.entry())
                            && (isPaid(stored.entry()) || EntryColumns.passes(stored.entry(), searched)))
                    .limit(limit - found.size())
                    .forEach(found::add);
        }
        return found;
    }

    private boolean isInPeriod(Entry entry) {
        return periodOfEveryCode == null
                || (entry.period() != null && Period.covers(periodOfEveryCode, entry.period()));
    }

    private boolean isPaid(Entry entry) {
        return paidNumber != null && entry.number() != null && paidNumber.test(entry.number());
    }
}
