package dev.counterfoil.ledger;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Register;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Span;
import java.time.LocalDate;
import java.util.Optional;

/** The rules for accounting for values that were not issued here, and for closing a period. */
final class Recording {
    private final Draft draft;

    Recording(Draft draft) {
        Refusals.requireWritable(draft.state);
        this.draft = draft;
    }

    Entry record(Register.Line line) {
        Refusals.requireRunning(draft.state);
        Settings settings = draft.settings();
        Place place = Place.of(draft.state, line.number());
        Period period = settings.period(place.period());
        LocalDate date = line.date();
        if (date != null && !period.contains(Refusals.requireNotFarAhead(draft, date))) {
            throw new InvalidInputException(
                    "The date " + date + " is outside " + place.period() + ", the period of " + place.number() + ".");
        }
        if (period.first().toEpochDay() - draft.today().toEpochDay() > settings.daysAhead()) {
            throw new InvalidInputException(place.number() + " belongs to " + place.period()
                    + ", which is too far ahead and looks like a typing error.");
        }
        Refusals.requireOpen(draft.state, place.period());
        Linking.follow(draft);
        if (place.value()
                < place.findSeries(draft.state).map(series -> series.begin).orElse(settings.start())) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    place.number() + " is from before " + settings.name()
                            + " began. An admin can import such numbers.");
        }
        Optional<String> obstacle = new Lookups(draft)
                .findHolder(place.number())
                .map(holder -> place.number() + " is already in the history.")
                .or(() -> findObstacle(draft, place));
        if (obstacle.isPresent()) {
            throw new RefusedException(Reason.WOULD_REPEAT, obstacle.get());
        }
        return draft.append(place.note(EntryKind.RECORD)
                .document(date == null && period.contains(draft.today()) ? draft.today() : date, line.reference()));
    }

    /** Says why a value cannot take a number that was written elsewhere, if it cannot. */
    static Optional<String> findObstacle(Draft draft, Place place) {
        if (place.value() > Refusals.end(draft)) {
            return Optional.of(place.number() + " is past the counter's end, " + Refusals.end(draft) + ".");
        }
        return place.findKind(draft.state)
                .filter(kind -> !Posting.OPEN.contains(kind))
                .map(kind -> place.number()
                        + (kind == Range.Kind.ELSEWHERE
                                ? " was taken by another program."
                                : " has the value " + place.value() + ", which another number already has."));
    }

    Entry explain(String firstText, String lastText, String reason) {
        Place first = Place.of(draft.state, firstText);
        Place last = Place.of(draft.state, lastText);
        if (!first.period().equals(last.period()) || first.series() != last.series() || first.value() > last.value()) {
            throw new InvalidInputException(
                    first.number() + " to " + last.number() + " is not a rising range within one period.");
        }
        Refusals.requireNotClosed(draft.state, first.period());
        Series series = first.findSeries(draft.state).orElseThrow(() -> notMissing(first.number()));
        long value = first.value();
        for (Span span : series.spans.within(first.value(), last.value())) {
            if (span.first() != value || (span.kind() != Range.Kind.UNEXPLAINED && span.kind() != Range.Kind.LOST)) {
                break;
            }
            value = span.last() + series.step;
        }
        if (value <= last.value()) {
            throw notMissing(
                    value == first.value() ? first.number() : Accounts.text(draft, series, value, draft.state.head));
        }
        return draft.append(first.note(EntryKind.EXPLAIN)
                .range(series.spans.size(first.value(), last.value()), last.number())
                .reason(reason));
    }

    Entry setClosed(String label, boolean closed, String reason) {
        String period = draft.settings().period(label).label();
        Optional<Series> series = draft.state.periods.findLatest(period);
        if (series.map(found -> found.closed).orElse(false) == closed) {
            throw new RefusedException(
                    Reason.CONFLICT, "The period " + period + " is " + (closed ? "already" : "not") + " closed.");
        }
        if (closed) {
            Refusals.requireOpen(draft.state, period);
        }
        return draft.append(new Note(closed ? EntryKind.CLOSE : EntryKind.REOPEN)
                .in(period, series.map(found -> found.index).orElse(0))
                .reason(reason));
    }

    private static RefusedException notMissing(String number) {
        return new RefusedException(
                Reason.CONFLICT, number + " is not a missing number, so there is nothing to explain about it.");
    }
}
