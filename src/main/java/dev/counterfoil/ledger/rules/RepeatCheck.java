package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Posting;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.ComingTexts;
import dev.counterfoil.values.Progression;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.TextFrame;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds out whether a counter, going on under given settings, could ever write a text that it has used before. */
public final class RepeatCheck {
    private static final Set<EntryKind> NAME_USED_NUMBER =
            EnumSet.of(EntryKind.CREATE, EntryKind.EXPLAIN, EntryKind.HOLD);

    private final Draft draft;
    private final Settings settings;
    private @Nullable String resetPeriod;
    private long resetTo;
    private final ComingTexts coming;
    private final @Nullable SharedReferences references;
    private @Nullable Series withdrawnFrom;

    RepeatCheck(Draft draft, Settings settings) {
        this.draft = draft;
        this.settings = settings;
        this.coming = new ComingTexts(settings, this::nextIn);
        this.references = settings.paymentScheme() == null ? null : new SharedReferences(settings, this::nextIn);
    }

    /** Checks as if a period's next value were reset, and the values from there on in a series (if not null) withdrawn. */
    RepeatCheck after(String period, long next, @Nullable Series withdrawnFrom) {
        this.resetPeriod = period;
        this.resetTo = next;
        this.withdrawnFrom = withdrawnFrom;
        return this;
    }

    void requireNoRepeat() {
        CounterState state = draft.state;
        // A range is tried only up to the first restart. The text in its entry shows if it was dated later.
        boolean beginsToRestart =
                !Objects.equals(settings.restartFrom(), draft.settings().restartFrom());
        if (settings.codes() == null) {
            ValueLimits.requireShortEnough(
                    settings,
                    settings.format(nextIn(settings.periodOf(draft.today()).label()), draft.today()));
        }
        for (Series series : state.periods.all()) {
            long top = series.equals(withdrawnFrom) ? resetTo - series.step : Long.MAX_VALUE;
            if (series.continued) {
                tryRange(series, settings.start(), Math.min(top, series.begin - series.step), series.since, null);
            }
            for (Span span : series.spans.within(series.begin, Math.min(top, series.next))) {
                if (Posting.USED.contains(span.kind()) && span.kind() != Range.Kind.VOID) {
                    // A block was reserved for one date. Other ranges may have been written on any day of their period.
                    LocalDate date = span.kind() != Range.Kind.RESERVED
                            ? null
                            : new EntryLookup(draft)
                                    .findEntry(span.entry())
                                    .map(Entry::date)
                                    .orElse(null);
                    tryRange(series, span.first(), span.last(), span.entry(), date);
                }
            }
        }
        for (Page page : Page.forward(1, state.head)) {
            for (StoredEntry stored : page.read(draft.store, state.id)) {
                Entry entry = stored.entry();
                // A number that went out under a pattern which the book has lost is only named in its history.
                boolean named = entry.kind() == EntryKind.ACKNOWLEDGE && entry.number() != null;
                if (named || (EntryColumns.numberKey(stored) != null && !isBeingWithdrawn(entry))) {
                    OtherCounters.numbersNamed(entry).forEach(this::tryText);
                } else if (beginsToRestart
                        && NAME_USED_NUMBER.contains(entry.kind())
                        && entry.number() != null
                        && coming.canWrite(entry.number())) {
                    throw repeats(entry.number());
                }
            }
        }
    }

    private boolean isBeingWithdrawn(Entry entry) {
        return withdrawnFrom != null
                && withdrawnFrom.period.equals(entry.period())
                && withdrawnFrom.index == entry.series()
                && Objects.requireNonNullElse(entry.value(), 0L) >= resetTo;
    }

    /** Tries used values that have no entry each. */
    private void tryRange(Series series, long first, long last, long entry, @Nullable LocalDate date) {
        Settings then = SeriesTexts.settingsAt(draft, series, entry);
        Period period = settings.period(series.period);
        LocalDate from = date != null ? date : Collections.max(List.of(period.first(), LocalDate.EPOCH));
        LocalDate to = date != null
                ? date
                : Collections.min(List.of(period.last(), draft.today().plusYears(1)));
        if (first <= last) {
            // The highest is the one that the admin knows, so a refusal names that where it can.
            tryText(then.format(last, to));
        }
        for (TextFrame frame : TextFrame.between(then, from, Collections.max(List.of(from, to)))) {
            coming.findAmong(frame, Progression.of(first, series.step, last)).ifPresent(value -> {
                throw repeats(then.format(value, frame.date()));
            });
        }
        if (references != null && date != null) {
            for (long value = first; value <= last; value += series.step) {
                references.requireOwn(then.format(value, date));
            }
        }
    }

    private RefusedException repeats(String text) {
        return WOULD_REPEAT.because("pattern.repeats-used", settings.pattern(), settings.name(), text);
    }

    private void tryText(String text) {
        if (coming.canWrite(text)) {
            throw repeats(text);
        }
        if (references != null) {
            references.requireOwn(text);
        }
    }

    private long nextIn(String period) {
        return period.equals(resetPeriod) ? resetTo : draft.state.nextIn(period);
    }
}
