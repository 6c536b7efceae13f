package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;

import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Doubt;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.Verification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Confirms a restored counter's last number or that this copy is the live one, or accepts on the record what verifying found. */
public record AcknowledgeRule(String reason) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        CounterState stored = draft.state;
        boolean trusted = stored.isIntact();
        ChainAudit audit = ChainReader.auditAll(draft.store, stored.id, stored.history);
        CounterState summed = audit.state;
        if (trusted) {
            audit.endAt(stored.head);
        }
        audit.endWithdrawalsAt(summed.head);
        Preconditions.requireHere(summed);
        Preconditions.requireLive(draft.store.book());

        List<Message> found = new ArrayList<>(audit.findings().stream()
                .filter(finding -> !finding.acknowledged())
                .map(Verification.Finding::description)
                .toList());
        boolean chainDamaged = !found.isEmpty();
        found.addAll(Rebuild.differences(draft, audit));
        Doubt doubt = stored.doubt;
        if (doubt != null) {
            found.add(doubt.found());
        }
        boolean restored = summed.hold == CounterState.Hold.RESTORED;
        if (found.isEmpty() && summed.hold != null && !restored) {
            throw ON_HOLD.because(Preconditions.holdMessage(summed));
        }
        if (found.isEmpty() && summed.hold == null) {
            throw CONFLICT.because("hold.nothing-to-acknowledge", stored.name());
        }

        NewEntry entry = new NewEntry(EntryKind.ACKNOWLEDGE)
                .reason(reason)
                .found(found.isEmpty() ? null : Rebuild.summary(found))
                .with(Detail.ACCEPTS, chainDamaged ? audit.fingerprints() : null)
                .with(
                        Detail.CONFIRMS,
                        restored && !summed.lastIssued().isEmpty() ? String.join(", ", summed.lastIssued()) : null);
        Map<String, Long> next = new LinkedHashMap<>();
        if (trusted && chainDamaged) {
            // Entries may be gone, so the row knows better what the settings are and how far each period had come.
            entry.withSettings(stored.settings());
            for (Series series : stored.periods.all()) {
                if (series.next
                        > summed.periods
                                .find(series.period, series.index)
                                .map(known -> known.next)
                                .orElse(stored.settings().start())) {
                    next.put(series.period + "/" + series.index, series.next);
                }
            }
        }
        if (!trusted) {
            Rebuild.cutOff(stored, summed)
                    .forEach((period, highest) -> next.put(
                            period + "/" + summed.seriesIn(period),
                            highest.value() + summed.settings().step()));
        }
        if (doubt != null) {
            // What the other copy gave out must not come again here.
            doubt.seen().forEach((period, highest) -> {
                if (highest.value() >= summed.nextIn(period)) {
                    next.merge(
                            period + "/" + summed.seriesIn(period),
                            ValueLimits.onStepAbove(summed.settings(), highest.value()),
                            Math::max);
                }
            });
            entry.withEach(Detail.TWICE, NumberGivenTwice.lines(doubt.twice()));
        }
        draft.replaceState(summed);
        return draft.append(entry.withEach(Detail.NEXT, next));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(reason);
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.require(first, EntryKind.ACKNOWLEDGE, reason, true);
    }
}
