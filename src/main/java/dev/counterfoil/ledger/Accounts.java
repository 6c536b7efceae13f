package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.PeriodTotals;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.store.Span;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How the values of each period are accounted for. It reads running totals, so its cost does not grow with the history. */
public final class Accounts {
    private final Transactions transactions;

    Accounts(Transactions transactions) {
        this.transactions = transactions;
    }

    public List<PeriodTotals> totals(String name) {
        return transactions.preview(
                name,
                Transactions.EXISTING,
                draft -> upToDate(draft).periods.all().stream()
                        .map(Series::totals)
                        .toList());
    }

    public List<Range> ranges(String name, String label, int index) {
        return transactions.preview(name, Transactions.EXISTING, draft -> {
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
                ranges.add(range(draft, series, span, causes.get(span.entry())));
                value = span.last() + series.step;
            }
            addIssued(ranges, draft, series, value, series.next - series.step, series.lastEntry);
            return ranges;
        });
    }

    /** Counts in what another program has taken since the last write, and believes the history over an edited row. */
    private static CounterState upToDate(Draft draft) {
        Mending.mendIfMoved(draft);
        try {
            if (!draft.state.retired) {
                Linking.catchUp(draft);
            }
        } catch (RefusedException brokenLink) {
            // The list of counters warns of it; what is recorded can still be accounted for.
        }
        return draft.state;
    }

    private static Map<Long, Entry> causes(Draft draft, List<Span> spans) {
        Map<Long, Entry> causes = new HashMap<>();
        TreeSet<Long> wanted = spans.stream().map(Span::entry).collect(Collectors.toCollection(TreeSet::new));
        for (Long from = wanted.ceiling(0L); from != null; ) {
            long to = requireNonNull(wanted.floor(from + 200));
            draft.store.entries(draft.state.id, from, to).stream()
                    .map(StoredEntry::entry)
                    .filter(entry -> wanted.contains(entry.position()))
                    .forEach(entry -> causes.put(entry.position(), entry));
            from = wanted.higher(to);
        }
        return causes;
    }

    private static void addIssued(
            List<Range> ranges, Draft draft, Series series, long first, long last, long position) {
        if (first <= last) {
            ranges.add(new Range(
                    Range.Kind.ISSUED,
                    first,
                    last,
                    series.spans.size(first, last),
                    known(draft, series, first, position),
                    known(draft, series, last, position),
                    null));
        }
    }

    private static String known(Draft draft, Series series, long value, long position) {
        String number =
                value == series.firstValue ? series.firstNumber : value == series.lastValue ? series.lastNumber : null;
        return number != null ? number : text(draft, series, value, position);
    }

    static Range range(Draft draft, Series series, Span span, @Nullable Entry cause) {
        LongFunction<String> text = writer(draft, series, span.entry(), cause == null ? null : cause.date());
        String written = span.kind() == Range.Kind.VOID && cause != null ? cause.number() : null;
        return new Range(
                span.kind(),
                span.first(),
                span.last(),
                series.spans.size(span.first(), span.last()),
                written != null ? written : text.apply(span.first()),
                written != null ? written : text.apply(span.last()),
                cause);
    }

    static String text(Draft draft, Series series, long value, long position) {
        return writer(draft, series, position).apply(value);
    }

    static LongFunction<String> writer(Draft draft, Series series, long position) {
        return writer(draft, series, position, null);
    }

    /** Writes values that have no entry of their own, in the pattern that the series had at a position. */
    private static LongFunction<String> writer(Draft draft, Series series, long position, @Nullable LocalDate known) {
        long until = draft.state.periods.known().stream()
                .filter(later -> later.period.equals(series.period) && later.index == series.index + 1)
                .mapToLong(later -> later.since - 1)
                .findFirst()
                .orElse(Long.MAX_VALUE);
        Settings settings = draft.state.terms.at(Math.min(Math.max(position, series.since), until));
        Period period = settings.period(series.period);
        LocalDate date = known != null && period.contains(known)
                ? known
                : period.contains(draft.today()) ? draft.today() : period.last();
        return value -> settings.format(value, date);
    }
}
