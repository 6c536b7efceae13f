package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Posting;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RangeLimits;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records a number that was written by hand: in a gap, in a reserved block or ahead of the counter. */
public record RecordRule(Register.Line line) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        Preconditions.requireRunning(draft);
        Settings settings = draft.settings();
        NumberPlace place = NumberPlace.of(draft.state, line.number());
        Preconditions.requireCode(settings, Period.codeOf(place.period()));
        Period period = settings.period(place.period());
        LocalDate date = line.date();
        if (date != null && !period.contains(Preconditions.requireNotFarAhead(draft, date))) {
            throw InvalidInputException.because("number.recorded-outside-period", date, place.period(), place.number());
        }
        if (period.first().toEpochDay() - draft.today().toEpochDay() > settings.daysAhead()) {
            throw InvalidInputException.because("number.far-ahead", place.number(), place.period());
        }
        Preconditions.requireOpen(draft, place.period());
        LinkedRow.follow(draft);
        if (place.value()
                < place.findSeries(draft.state).map(series -> series.begin).orElse(settings.start())) {
            throw CONFLICT.because("number.before-counter", place.number(), settings.name());
        }
        Optional<Message> obstacle = new EntryLookup(draft)
                .findHolder(place.number())
                .map(holder -> Message.of("number.already-recorded", place.number()))
                .or(() -> findObstacle(draft, place, date, 0));
        if (obstacle.isPresent()) {
            throw WOULD_REPEAT.because(obstacle.get());
        }
        LocalDate dated = date == null && period.contains(draft.today()) ? draft.today() : date;
        return draft.append(place.entry(EntryKind.RECORD)
                .document(dated, line.reference())
                .withValues(Detail.VALUE, ColumnInput.workedOut(settings, Map.of(), dated)));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(line.date(), line.reference() == null ? null : Texts.fold(line.reference()));
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        EarlierRequest.requireAbout(draft, first, EntryKind.RECORD, line.number(), null);
        EarlierRequest.requireDocument(first, first, line.date(), line.reference());
        return first;
    }

    @Override
    public boolean takesValues() {
        return true;
    }

    /**
     * Says why a value cannot take a number that was written elsewhere, if it cannot.
     *
     * @param reached the next value after those that the same request brings before it, or 0
     */
    public static Optional<Message> findObstacle(
            Draft draft, NumberPlace place, @Nullable LocalDate date, long reached) {
        if (place.value() > ValueLimits.end(draft)) {
            return Optional.of(Message.of("number.past-end", place.number(), ValueLimits.end(draft)));
        }
        Optional<Message> unlisted = Preconditions.findUnlisted(draft.settings(), Period.codeOf(place.period()));
        if (unlisted.isPresent()) {
            return unlisted;
        }
        if (!RangeLimits.outside(draft.settings(), place.value(), place.value()).isEmpty()
                && place.findKind(draft.state)
                        .map(Range.Kind.UNAUTHORISED::equals)
                        .orElse(place.value() >= draft.state.nextIn(place.period()))) {
            return Optional.of(Message.of("range.outside", place.number()));
        }
        if (date != null && place.value() >= draft.state.nextIn(place.period())) {
            return RangeLimits.findPassedOver(
                    draft.settings(),
                    Math.max(reached, draft.state.nextIn(place.period())),
                    place.value(),
                    date,
                    draft.today());
        }
        return place.findKind(draft.state)
                .filter(kind -> !Posting.OPEN.contains(kind))
                .map(kind -> kind == Range.Kind.ELSEWHERE
                        ? Message.of("number.taken-elsewhere", place.number())
                        : Message.of("number.value-taken", place.number(), place.value()));
    }
}
