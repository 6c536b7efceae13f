package dev.counterfoil.ledger;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Verification;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The rules for going on after an incident. The state is rebuilt from the history, which is what counts. */
final class Mending {
    private Mending() {}

    /** Rebuilds a counter whose row was changed outside Counterfoil, and says what was found. */
    static Optional<String> mendIfMoved(Draft draft) {
        CounterState stored = draft.state;
        if (stored.isIntact()) {
            return Optional.empty();
        }
        Replay replay = Scan.replayAll(draft.store, stored.id, stored.terms);
        List<String> differences = differences(draft, replay);
        draft.cutOff = cutOff(stored, replay.state);
        draft.replaceState(replay.state);
        return Optional.of(summary(differences));
    }

    static Entry acknowledge(Draft draft, String reason) {
        CounterState stored = draft.state;
        boolean trusted = stored.isIntact();
        Replay replay = Scan.replayAll(draft.store, stored.id, stored.terms);
        CounterState replayed = replay.state;
        if (trusted) {
            replay.endAt(stored.head);
        }
        replay.endWithdrawalsAt(replayed.head);
        Refusals.requireHere(replayed);
        SetUp.requireLive(draft.store.book());

        List<String> found = new ArrayList<>(replay.findings().stream()
                .filter(finding -> !finding.acknowledged())
                .map(Verification.Finding::message)
                .toList());
        boolean chainDamaged = !found.isEmpty();
        found.addAll(differences(draft, replay));
        boolean restored = replayed.hold == CounterState.Hold.RESTORED;
        if (found.isEmpty() && replayed.hold != null && !restored) {
            throw new RefusedException(RefusedException.Reason.ON_HOLD, Refusals.holdMessage(replayed));
        }
        if (found.isEmpty() && replayed.hold == null) {
            throw new RefusedException(
                    RefusedException.Reason.CONFLICT,
                    "The counter " + stored.name()
                            + " verifies and is not on hold, so there is nothing to acknowledge.");
        }
        Fields detail = new Fields()
                .put("found", found.isEmpty() ? null : summary(found))
                .put("accepts", chainDamaged ? replay.fingerprints() : null)
                .put("confirms", restored ? replayed.latest : null);
        if (trusted && chainDamaged) {
            // Entries may be gone, so the row is the better witness of the settings and of how far each period had
            // come.
            detail.putAll(Terms.write(stored.settings()));
            for (Series series : stored.periods.all()) {
                if (series.next
                        > replayed.periods
                                .find(series.period, series.index)
                                .map(known -> known.next)
                                .orElse(stored.settings().start())) {
                    detail.put("next." + series.period + "/" + series.index, series.next);
                }
            }
        }
        if (!trusted) {
            cutOff(stored, replayed)
                    .forEach((period, mark) -> detail.put(
                            "next." + period + "/" + replayed.seriesIn(period),
                            mark.value() + replayed.settings().step()));
        }
        draft.replaceState(replayed);
        return draft.append(new Note(EntryKind.ACKNOWLEDGE).reason(reason).detail(detail));
    }

    /** An edited row that points past the end of its history still tells how far the deleted entries had come. */
    private static Map<String, Seen.Mark> cutOff(CounterState stored, CounterState replayed) {
        Map<String, Seen.Mark> marks = new TreeMap<>();
        Settings settings = replayed.settings();
        for (Series series : stored.periods.known()) {
            if (stored.head > replayed.head
                    && isPeriod(settings, series.period)
                    && series.index == replayed.seriesIn(series.period)
                    && series.highest >= replayed.nextIn(series.period)
                    && series.highest <= Refusals.ceiling(settings)
                    && Refusals.isOnStep(settings, series.highest)) {
                marks.put(
                        series.period,
                        new Seen.Mark(
                                series.highest,
                                settings.format(
                                        series.highest,
                                        settings.period(series.period).last())));
            }
        }
        return marks;
    }

    private static boolean isPeriod(Settings settings, String label) {
        try {
            return settings.period(label).label().equals(label);
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private static List<String> differences(Draft draft, Replay replay) {
        return draft.findRow()
                .map(row -> Snapshot.read(draft.store, row).differencesFrom(replay.state))
                .orElse(List.of());
    }

    private static String summary(List<String> found) {
        String text = String.join(" ", found.subList(0, Math.min(5, found.size())))
                + (found.size() > 5 ? " (and " + (found.size() - 5) + " more)" : "");
        return text.isEmpty() ? "The counter was changed outside Counterfoil." : text.replaceAll("\\p{Cc}", " ");
    }
}
