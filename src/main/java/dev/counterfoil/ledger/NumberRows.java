package dev.counterfoil.ledger;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Makes the rows of the list of numbers from entries and spans. */
final class NumberRows {
    private NumberRows() {}

    /** Returns a row for each of these entries that holds a number, in no particular order. */
    static List<Allocation> of(EntryLookup lookup, Collection<StoredEntry> entries) {
        List<StoredEntry> holders = entries.stream()
                .filter(stored -> stored.entry().takesNumber() && stored.withdrawnBy() == 0)
                .sorted(Comparator.comparingLong(stored -> stored.entry().position()))
                .toList();
        List<Allocation> rows = new ArrayList<>(holders.size());
        // Holders that lie far apart are looked up apart, or all that amends the numbers between them would be read.
        for (int from = 0, to = 0; from < holders.size(); from = to) {
            long first = holders.get(from).entry().position();
            while (to < holders.size() && holders.get(to).entry().position() - first < Page.WIDTH) {
                to++;
            }
            List<StoredEntry> near = holders.subList(from, to);
            Map<Long, List<Entry>> amendments = lookup.amendments(near);
            near.forEach(holder -> rows.add(EntryLookup.standing(
                    holder, amendments.getOrDefault(holder.entry().position(), List.of()))));
        }
        return rows;
    }

    static Optional<Allocation> find(Draft draft, String number) {
        return NumberPlace.findHolder(draft, number)
                .map(new EntryLookup(draft)::standing)
                .map(found -> found.answering(draft.settings(), false, null));
    }

    static Allocation ofBlock(Draft draft, Series series, Span span) {
        Entry cause = new EntryLookup(draft).findEntry(span.entry()).orElse(null);
        Range range = SeriesTexts.range(draft, series, span, cause);
        return new Allocation(
                range.first(),
                range.last(),
                range.count(),
                span.first(),
                series.period,
                series.index,
                cause == null ? null : cause.date(),
                cause == null ? null : cause.reference(),
                Allocation.Status.RESERVED,
                null,
                cause == null ? "" : cause.actor(),
                cause == null ? null : cause.login(),
                span.entry(),
                cause == null ? Instant.EPOCH : cause.at(),
                Map.of(),
                null,
                List.of(),
                false,
                null,
                null);
    }

    /** Returns a series' highest rows, in no particular order. The spans tell which values they are. */
    static List<Allocation> highest(Draft draft, Series series, int limit) {
        List<Allocation> rows = new ArrayList<>();
        Set<Long> values = new HashSet<>();
        long fetched = series.next;
        for (long value = series.next - series.step;
                value >= series.begin && rows.size() + values.size() < limit;
                value -= series.step) {
            if (value < fetched) {
                // One read of the spans for a page of values, instead of one for each.
                fetched = value - Math.min(limit, (value - series.begin) / series.step) * series.step;
                series.spans.findAt(fetched);
            }
            Span span = series.spans.findAt(value).orElse(null);
            if (span == null || span.kind() == Range.Kind.VOID) {
                values.add(value);
            } else {
                value = span.first();
                if (span.kind() == Range.Kind.RESERVED) {
                    rows.add(ofBlock(draft, series, span));
                }
            }
        }
        EntryLookup lookup = new EntryLookup(draft);
        rows.addAll(of(
                lookup,
                lookup.holdersOf(series, values, SeriesTexts.writer(draft, series, series.lastEntry))
                        .values()));
        return rows;
    }
}
