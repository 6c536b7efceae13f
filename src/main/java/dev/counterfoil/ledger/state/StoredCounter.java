package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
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
public record StoredCounter(CounterRow row, Set<PeriodRow> periods, Set<Span> spans) {
    public static StoredCounter read(Reading store, CounterRow row) {
        return new StoredCounter(row, Set.copyOf(store.periods(row.id())), Set.copyOf(store.spans(row.id())));
    }

    /** Says how the stored counter differs from the state that its history leads to. */
    public List<Message> differencesFrom(CounterState summed) {
        List<Message> differences = new ArrayList<>();
        summed.revision = revision(row);
        NamedValues fields = NamedValues.parse(row.state());
        summed.origin = fields.text("origin");
        summed.stop = Stop.parse(fields.text("stop"));
        String settings = summed.history.text();
        CounterRow expected =
                summed.row(settings.equals(SettingsHistory.withoutFormat(row.settings())) ? row.settings() : settings);
        if (!expected.settings().equals(row.settings())
                || !expected.name().equals(row.name())
                || !expected.nameKey().equals(row.nameKey())) {
            Settings stored = SettingsHistory.parse(row.settings()).settings();
            String difference = SettingsText.difference(summed.settings(), stored);
            differences.add(
                    difference.isEmpty()
                            ? Message.of("verify.settings-edited")
                            : Message.of(
                                    "verify.settings-differ",
                                    difference,
                                    SettingsText.inWords(summed.settings(), stored)));
        }
        Set<Span> expectedSpans = summed.periods.all().stream()
                .flatMap(series -> series.spans.added().stream())
                .collect(Collectors.toSet());
        if (expected.nextValue() != row.nextValue()) {
            differences.add(Message.of("verify.next-value-edited", row.nextValue(), expected.nextValue()));
        } else if (expected.head() != row.head() || !expected.hash().equals(row.hash())) {
            differences.add(Message.of("verify.wrong-head"));
        } else if (!expected.state().equals(row.state())
                || !Objects.equals(expected.period(), row.period())
                || !periods.equals(Set.copyOf(summed.periods.rows()))
                || !spans.equals(expectedSpans)
                || (differences.isEmpty() && !expected.seal().equals(row.seal()))) {
            differences.add(Message.of("verify.totals-differ"));
        }
        return differences;
    }

    public static long revision(CounterRow row) {
        String revision = NamedValues.parse(row.state()).text("revision");
        return revision != null && revision.matches("\\d{1,18}") ? Long.parseLong(revision) : 0;
    }
}
