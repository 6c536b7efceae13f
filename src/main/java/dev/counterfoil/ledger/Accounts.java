package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.rules.Rebuild;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How the values of each period are accounted for. It reads running totals, so its cost does not grow with the history. */
public record Accounts(BookAccess access) {

    public List<PeriodTotals> totals(String name) {
        return access.inspect(
                name,
                draft -> upToDate(draft).periods.all().stream()
                        .filter(series -> !series.isOfEveryCode())
                        .map(series ->
                                series.totals(series.closed || draft.state.periods.isClosedForEveryCode(series.period)))
                        .toList());
    }

    public List<Range> ranges(String name, String label, int index) {
        return access.inspect(name, draft -> {
            Series series = upToDate(draft)
                    .periods
                    .find(draft.settings().period(label).label(), index)
                    .orElse(null);
            if (series == null) {
                return List.of();
            }
            List<Span> spans = series.spans.within(series.begin, series.next);
            Map<Long, Entry> causes = causes(draft, spans);
            List<Range> ranges = new ArrayList<>();
            long value = series.begin;
            for (Span span : spans) {
                addIssued(ranges, draft, series, value, span.first() - series.step, span.entry() - 1);
                if (span.kind() != Range.Kind.UNAUTHORISED) {
                    ranges.add(SeriesTexts.range(draft, series, span, causes.get(span.entry())));
                }
                value = span.last() + series.step;
            }
            addIssued(ranges, draft, series, value, series.next - series.step, series.lastEntry);
            return ranges;
        });
    }

    /** Counts in what another program has taken since the last write, and believes the history over an edited row. */
    private static CounterState upToDate(Draft draft) {
        Rebuild.ifEdited(draft);
        try {
            if (!draft.state.retired) {
                LinkedRow.catchUp(draft);
            }
        } catch (RefusedException brokenLink) {
            // The list of counters warns of it; what is recorded can still be accounted for.
        }
        return draft.state;
    }

    private static Map<Long, Entry> causes(Draft draft, List<Span> spans) {
        return new EntryLookup(draft)
                .at(spans.stream().map(Span::entry)).stream()
                        .map(StoredEntry::entry)
                        .collect(Collectors.toMap(Entry::position, entry -> entry));
    }

    private static void addIssued(
            List<Range> ranges, Draft draft, Series series, long first, long last, long position) {
        if (first <= last) {
            ranges.add(new Range(
                    Range.Kind.ISSUED,
                    series.spans.size(first, last),
                    known(draft, series, first, position),
                    known(draft, series, last, position),
                    null));
        }
    }

    private static String known(Draft draft, Series series, long value, long position) {
        String number =
                value == series.firstValue ? series.firstNumber : value == series.lastValue ? series.lastNumber : null;
        return number != null ? number : SeriesTexts.text(draft, series, value, position);
    }
}
