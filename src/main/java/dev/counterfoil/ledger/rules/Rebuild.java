package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.StoredCounter;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Rebuilds a counter's state from its history, which is what counts after an incident. */
public final class Rebuild {
    private Rebuild() {}

    /** Rebuilds a counter whose row was changed outside Counterfoil, and says what was found. */
    public static Optional<Message> ifEdited(Draft draft) {
        CounterState stored = draft.state;
        if (stored.isIntact()) {
            return Optional.empty();
        }
        ChainAudit audit = ChainReader.auditAll(draft.store, stored.id, stored.history);
        List<Message> differences = differences(draft, audit);
        draft.cutOff = cutOff(stored, audit.state);
        draft.replaceState(audit.state);
        return Optional.of(summary(differences));
    }

    /** An edited row that points past the end of its history still tells how far the deleted entries had come. */
    static Map<String, HighestNumber> cutOff(CounterState stored, CounterState summed) {
        Map<String, HighestNumber> marks = new TreeMap<>();
        Settings settings = summed.settings();
        for (Series series : stored.periods.known()) {
            if (stored.head > summed.head
                    && isPeriod(settings, series.period)
                    && series.index == summed.seriesIn(series.period)
                    && series.highest >= summed.nextIn(series.period)
                    && series.highest <= ValueLimits.ceiling(settings)
                    && ValueLimits.isOnStep(settings, series.highest)) {
                marks.put(
                        series.period,
                        new HighestNumber(
                                series.highest,
                                settings.forPeriod(series.period)
                                        .format(
                                                series.highest,
                                                settings.period(series.period).last())));
            }
        }
        return marks;
    }

    static boolean isPeriod(Settings settings, String label) {
        try {
            return settings.period(label).label().equals(label);
        } catch (InvalidInputException e) {
            return false;
        }
    }

    static List<Message> differences(Draft draft, ChainAudit audit) {
        return draft.findRow()
                .map(row -> StoredCounter.read(draft.store, row).differencesFrom(audit.state))
                .orElse(List.of());
    }

    /** Returns as much of what was found as the history stores. */
    static Message summary(List<Message> found) {
        return found.isEmpty() ? Message.of("verify.counter-edited") : Abridged.sentences(found, 5);
    }
}
