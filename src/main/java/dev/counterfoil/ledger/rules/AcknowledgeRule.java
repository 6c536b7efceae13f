package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Verification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets a stopped counter go on, or accepts on the record what verifying found. It answers with nothing if there is neither.
 *
 * @param lastNumbers numbers that went out, by the admin's documents; what the book lacks up to them is recorded as lost
 * @param separate the book's new id if it goes on as a separate one, or null
 */
public record AcknowledgeRule(
        String reason, List<String> lastNumbers, @Nullable String separate) implements Rule<Optional<Entry>> {
    @Override
    public Optional<Entry> decide(Draft draft) {
        CounterState stored = draft.state;
        boolean trusted = stored.isIntact();
        ChainAudit audit = ChainReader.auditAll(draft.store, stored.id, stored.history);
        CounterState summed = audit.state;
        if (trusted) {
            audit.endAt(stored.head);
        }
        audit.endWithdrawalsAt(summed.head);
        GoingOn.requirePossible(draft, summed);

        List<Message> found = new ArrayList<>(audit.findings().stream()
                .filter(finding -> !finding.acknowledged())
                .map(Verification.Finding::description)
                .toList());
        boolean chainDamaged = !found.isEmpty();
        found.addAll(Rebuild.differences(draft, audit));
        Optional.ofNullable(draft.doubt).ifPresent(doubt -> found.add(Message.of("copy.doubt-found")));
        boolean waits = stored.stop != null || summed.waits();
        if (found.isEmpty() && !waits && separate == null) {
            return Optional.empty();
        }

        NewEntry entry = new NewEntry(EntryKind.ACKNOWLEDGE)
                .reason(reason)
                .found(found.isEmpty() ? null : Rebuild.summary(found))
                .with(Detail.ACCEPTS, chainDamaged ? audit.fingerprints() : null)
                .with(
                        Detail.CONFIRMS,
                        waits && !summed.lastIssued().isEmpty() ? String.join(", ", summed.lastIssued()) : null)
                .with(Detail.LIFTS_HOLD, summed.hold == CounterState.Hold.BEHIND)
                .with(Detail.SEPARATE, separate);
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
        usedBeyond(draft, trusted ? Map.of() : Rebuild.cutOff(stored, summed), summed)
                .forEach((period, highest) -> {
                    if (highest.value() >= summed.nextIn(period)) {
                        next.merge(
                                period + "/" + summed.seriesIn(period),
                                ValueLimits.onStepAbove(summed.settings(), highest.value()),
                                Math::max);
                    }
                });
        draft.replaceState(summed);
        Entry written = draft.append(GoingOn.lift(draft, entry).withEach(Detail.NEXT, next));
        GoingOn.activate(draft, reason);
        return Optional.of(written);
    }

    /** Returns the highest numbers that an edited row, an earlier release's hold or the admin knows to be used, by period. */
    private Map<String, HighestNumber> usedBeyond(Draft draft, Map<String, HighestNumber> cutOff, CounterState summed) {
        Map<String, HighestNumber> used = HighestNumber.merged(cutOff, GoingOn.seen(draft, summed));
        for (String number : lastNumbers) {
            NumberPlace place = NumberPlace.of(summed, number);
            if (place.series() == summed.seriesIn(place.period())) {
                used.merge(place.period(), new HighestNumber(place.value(), place.number()), HighestNumber::higher);
            }
        }
        return used;
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(Stream.of(reason), lastNumbers.stream());
    }

    @Override
    public Optional<Entry> answerAgain(Draft draft, Entry first) {
        return Optional.of(EarlierRequest.require(first, EntryKind.ACKNOWLEDGE, reason, true));
    }
}
