package dev.counterfoil.ledger;

import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A counter's row with its periods and spans, all as of one moment. */
record Snapshot(CounterRow row, Set<PeriodRow> periods, Set<Span> spans) {
    static Snapshot read(Reading store, CounterRow row) {
        return new Snapshot(row, Set.copyOf(store.periods(row.id())), Set.copyOf(store.spans(row.id())));
    }

    /** Says how the stored counter differs from the state that its history leads to. */
    List<String> differencesFrom(CounterState replayed) {
        List<String> differences = new ArrayList<>();
        replayed.revision = revision(row);
        CounterRow expected = replayed.row(replayed.terms.text());
        if (!expected.settings().equals(row.settings())
                || !expected.name().equals(row.name())
                || !expected.nameKey().equals(row.nameKey())) {
            String difference = Terms.difference(
                    replayed.settings(), Terms.parse(row.settings()).settings());
            differences.add("The counter's settings were changed outside Counterfoil"
                    + (difference.isEmpty() ? "." : " (" + difference + ")."));
        }
        Set<Span> expectedSpans = replayed.periods.all().stream()
                .flatMap(series -> series.spans.added().stream())
                .collect(Collectors.toSet());
        if (expected.nextValue() != row.nextValue()) {
            differences.add("The counter was moved: its next value is " + row.nextValue()
                    + ", and its history leads to " + expected.nextValue() + ".");
        } else if (expected.head() != row.head() || !expected.hash().equals(row.hash())) {
            differences.add("The counter does not point at the last entry of its history.");
        } else if (!expected.state().equals(row.state())
                || !Objects.equals(expected.period(), row.period())
                || !periods.equals(Set.copyOf(replayed.periods.rows()))
                || !spans.equals(expectedSpans)
                || (differences.isEmpty() && !expected.seal().equals(row.seal()))) {
            differences.add("The counter's periods or totals differ from what its history adds up to.");
        }
        return differences;
    }

    static long revision(CounterRow row) {
        String revision = Fields.parse(row.state()).text("revision");
        return revision != null && revision.matches("\\d{1,18}") ? Long.parseLong(revision) : 0;
    }
}
