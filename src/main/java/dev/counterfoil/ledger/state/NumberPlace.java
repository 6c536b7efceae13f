package dev.counterfoil.ledger.state;

import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * Where a number's text belongs in a counter.
 *
 * @param number the text as the counter writes it
 * @param series the index of its series, which may not exist yet
 */
public record NumberPlace(String number, long value, String period, int series) {
    /**
     * Reads a text through the counter's patterns, newest first. One that matches with its padding wins, and among
     * several of those the one under which the number is reserved or was lost.
     */
    public static Optional<NumberPlace> find(CounterState state, String text) {
        NumberPlace exact = null;
        NumberPlace loose = null;
        List<SettingsHistory.Era> eras = state.history.eras();
        for (int i = eras.size() - 1; i >= 0; i--) {
            SettingsHistory.Era era = eras.get(i);
            Settings then = state.settings().writingAs(era.pattern());
            NumberPattern.Match match = then.match(text).orElse(null);
            boolean tellsPeriod = era.pattern()
                    .findMissingToken(then.restart(), then.fiscalStartDay())
                    .isEmpty();
            // A pattern that does not suit the settings is from before the counter had numbers, or began to restart.
            if (match == null
                    || era.pattern().showsCode() != (then.codes() != null)
                    || (!tellsPeriod && then.restartFrom() == null)) {
                continue;
            }
            String period = (tellsPeriod
                            ? then.periodOf(match)
                            : then.forCode(match.code()).periodOf(LocalDate.MIN))
                    .label();
            int series = 0;
            for (Series candidate : state.periods.of(period)) {
                // A period begins again only together with a new pattern, so the pattern tells the series.
                series = candidate.since <= era.since() ? candidate.index : series;
            }
            NumberPlace place = new NumberPlace(match.number(), match.value(), period, series);
            if (eras.size() > 1 && !era.pattern().isPaddedExactly(text)) {
                loose = loose == null ? place : loose;
            } else if (exact == null
                    || (place.series != exact.series && place.isAwaited(state) && !exact.isAwaited(state))) {
                exact = place;
            }
        }
        return Optional.ofNullable(exact != null ? exact : loose);
    }

    private boolean isAwaited(CounterState state) {
        return findKind(state)
                .filter(kind -> kind == Range.Kind.RESERVED || kind == Range.Kind.LOST)
                .isPresent();
    }

    public static NumberPlace of(CounterState state, String text) {
        NumberPlace place = find(state, text)
                .orElseThrow(() -> InvalidInputException.because(
                        "number.wrong-pattern", text.strip(), state.settings().pattern(), state.name()));
        ValueLimits.requireOnStep(state.settings(), place.value);
        return place;
    }

    public Optional<Series> findSeries(CounterState state) {
        return state.periods.find(period, series);
    }

    public Optional<Range.Kind> findKind(CounterState state) {
        return findSeries(state).flatMap(found -> found.findKind(value));
    }

    public NewEntry entry(EntryKind kind) {
        return new NewEntry(kind).in(period, series).number(value, number);
    }

    /** Finds the entry that holds a number, also when the text was typed without its padding. */
    public static Optional<StoredEntry> findHolder(Draft draft, String number) {
        EntryLookup lookup = new EntryLookup(draft);
        return lookup.findHolder(number)
                .or(() -> find(draft.state, number).flatMap(place -> lookup.findHolder(place.number)));
    }
}
