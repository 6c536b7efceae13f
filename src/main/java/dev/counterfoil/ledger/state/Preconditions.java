package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_CODE;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;
import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;
import static dev.counterfoil.model.RefusedException.Reason.PERIOD_CLOSED;
import static dev.counterfoil.model.RefusedException.Reason.RETIRED;
import static dev.counterfoil.model.RefusedException.Reason.WRONG_CLOCK;
import static dev.counterfoil.model.UnavailableException.Reason.NOT_SET_UP;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.DetailLine;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checks that many rules begin with. Each throws the refusal that says what is wrong and what to do. */
public final class Preconditions {
    /** A wrong time zone, or a clock that drifts, stays within this. */
    private static final Duration CLOCK_BEHIND = Duration.ofDays(1);

    /** A counter can lie unused for years, though seldom for five. */
    private static final Duration CLOCK_AHEAD = Duration.ofDays(5 * 366);

    private static final Filter VOUCHING =
            Filter.ALL.withKinds(Set.of(EntryKind.CREATE, EntryKind.ISSUE, EntryKind.RESERVE));

    private Preconditions() {}

    /** While the book is stopped, the counter may be among what it has lost. */
    public static RefusedException noSuchCounter(Reading store, String name) {
        return Inbox.read(store).stop() == null
                ? NO_SUCH_COUNTER.because("counter.missing", name.strip())
                : NO_SUCH_COUNTER.because("hold.vanished", name.strip());
    }

    public static RefusedException editedOutside(String name) {
        return ON_HOLD.because("hold.edited", name.strip());
    }

    public static Message backwardsMessage(CounterState state) {
        return state.latest == null
                ? Message.of("hold.backwards-unused", state.settings().link(), state.name())
                : Message.of("hold.backwards", state.settings().link(), state.name(), state.latest);
    }

    /** For every write but the two with which an admin goes on. */
    public static void requireWritable(Draft draft) {
        if (Clearance.of(draft) instanceof Clearance.Barred barred && barred.frozen()) {
            throw barred.refusal();
        }
    }

    /** For every write that takes a value. */
    public static void requireRunning(Draft draft) {
        if (Clearance.of(draft) instanceof Clearance.Barred barred) {
            throw barred.refusal();
        }
    }

    public static void requireNotArchived(CounterState state) {
        if (state.settings().archived()) {
            throw RETIRED.because("counter.archived", state.name());
        }
    }

    /** Returns the series in which a period goes on, if it has one, unless the period is closed. */
    public static Optional<Series> requireNotClosed(CounterState state, String period) {
        Optional<Series> series = state.periods.findLatest(period);
        if (state.periods.isClosed(period)) {
            throw PERIOD_CLOSED.because(
                    Period.isEndless(period)
                            ? Message.of("period.closed-endless", period, state.name(), DetailLine.period(period))
                            : Message.of("period.closed", period, state.name()));
        }
        return series;
    }

    /** As {@link #requireNotClosed}, and also refuses a period of which nobody has said where it stands. */
    public static Optional<Series> requireOpen(Draft draft, String period) {
        Optional<Series> series = requireNotClosed(draft.state, period);
        findUnplaced(draft, period).ifPresent(why -> {
            throw PERIOD_CLOSED.because(why);
        });
        return series;
    }

    /**
     * Says so if a period may have had numbers before Counterfoil kept the counter, and nobody has said how many. Those
     * are the periods before the first that was taken over, and a listed code's beside one that was.
     */
    public static Optional<Message> findUnplaced(Draft draft, String period) {
        CounterState state = draft.state;
        String dates = Period.datesOf(period);
        if (state.earliest == null || state.periods.findLatest(period).isPresent()) {
            return Optional.empty();
        }
        if (state.predates(period)) {
            return Optional.of(
                    Message.of("period.before-takeover", state.name(), Period.datesOf(state.earliest), period, dates));
        }
        CodeList codes = state.settings().codes();
        String code = Period.codeOf(period);
        if (codes == null || code == null || !codes.listed().contains(code)) {
            return Optional.empty();
        }
        return state.periods.all().stream()
                .filter(series -> Period.datesOf(series.period).equals(dates))
                .min(Comparator.comparingLong(series -> series.since))
                .flatMap(first -> new EntryLookup(draft).findEntry(first.since))
                .filter(opening -> opening.kind() == EntryKind.CREATE || opening.kind() == EntryKind.IMPORT)
                .map(opening -> Message.of("code.not-taken-over", state.name(), opening.number(), code));
    }

    /** Returns the settings for a request's code, which must be there if the counter has codes, and among them. */
    public static Settings requireCode(Settings settings, @Nullable String code) {
        Settings bound = settings.forCode(code);
        findUnlisted(settings, code == null ? null : CodeList.checked(code)).ifPresent(why -> {
            throw NO_SUCH_CODE.because(why);
        });
        return bound;
    }

    public static Optional<Message> findUnlisted(Settings settings, @Nullable String code) {
        CodeList codes = settings.codes();
        if (codes == null || code == null || codes.allows(code)) {
            return Optional.empty();
        }
        List<String> shown = codes.listed().stream().limit(20).toList();
        int more = codes.listed().size() - shown.size();
        return Optional.of(Message.of(
                "code.unlisted", code, settings.name(), more == 0 ? shown : Message.of("text.and-more", shown, more)));
    }

    /**
     * Returns today, unless the counter's own history shows the clock to be plainly wrong. A given date needs no clock, so
     * taking a number with one vouches for it. No other write does, since the same wrong clock may have made it.
     */
    public static LocalDate requireCredibleClock(Draft draft) {
        CounterState state = draft.state;
        Instant written = Instant.ofEpochMilli(state.writtenAt);
        Series current = state.periods.current();
        Instant vouched = draft.isPreview() || draft.isNew() || (current != null && current.lastEntry == state.head)
                ? written
                : draft.store.search(state.id, VOUCHING, 1, state.head, 1).stream()
                        .map(stored -> stored.entry().at())
                        .findFirst()
                        .orElse(written);
        Instant latest = vouched.isAfter(written) ? vouched : written;
        boolean behind = draft.now().isBefore(latest.minus(CLOCK_BEHIND));
        if (behind || draft.now().isAfter(vouched.plus(CLOCK_AHEAD))) {
            throw WRONG_CLOCK.because(
                    "counter.wrong-clock",
                    draft.now().truncatedTo(ChronoUnit.SECONDS),
                    state.name(),
                    (behind ? latest : vouched).truncatedTo(ChronoUnit.SECONDS));
        }
        return draft.today();
    }

    public static LocalDate requireNotFarAhead(Draft draft, LocalDate date) {
        int limit = draft.settings().daysAhead();
        if (date.toEpochDay() - draft.today().toEpochDay() > limit) {
            throw InvalidInputException.because("input.date-far-ahead", date, limit);
        }
        return date;
    }

    public static void requireFilled(BookRow book) {
        if (book.status() == BookRow.Status.FILLING) {
            throw NOT_SET_UP.because("book.unfinished");
        }
    }

    public static void requireLive(BookRow book) {
        requireFilled(book);
        if (book.status() == BookRow.Status.TRIAL) {
            throw RETIRED.because("book.trial");
        }
        if (book.status() != BookRow.Status.LIVE) {
            throw RETIRED.because(
                    book.status() == BookRow.Status.MOVED
                            ? Message.of("book.moved", book.movedTo())
                            : Message.of("book.moving", book.movedTo()));
        }
    }
}
