package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves a counter's state by one entry. Writing and verifying both go through here. */
public final class Posting {
    /** The kinds of span in which a number can still be recorded. */
    public static final Set<Range.Kind> OPEN = EnumSet.of(
            Range.Kind.UNEXPLAINED, Range.Kind.LOST, Range.Kind.RESERVED, Range.Kind.SKIPPED, Range.Kind.EXPLAINED);

    /** With the issued ones, the values that a reset must not go back over. */
    public static final Set<Range.Kind> USED =
            EnumSet.complementOf(EnumSet.of(Range.Kind.SKIPPED, Range.Kind.UNEXPLAINED, Range.Kind.UNAUTHORISED));

    /** With the issued ones, the values that have an entry of their own. */
    public static final Set<Range.Kind> NUMBERED = EnumSet.of(Range.Kind.VOID);

    /** The values that a number which is carried over cannot take. */
    public static final Set<Range.Kind> TAKEN = EnumSet.of(Range.Kind.ISSUED, Range.Kind.VOID);

    private static final Set<Range.Kind> GAPS = EnumSet.of(Range.Kind.SKIPPED, Range.Kind.UNEXPLAINED, Range.Kind.LOST);

    private final CounterState state;
    private final Entry entry;

    /** For a counter with authorised ranges: the next value that each series had before this entry. */
    private final Map<Series, Long> nextBefore = new HashMap<>(0);

    private boolean fits = true;

    private Posting(CounterState state, Entry entry) {
        this.state = state;
        this.entry = entry;
    }

    /**
     * Posts an entry, and tells whether the rules could have written it here. One that they could not is still posted as
     * well as may be, so that a damaged history adds up to something; one that is malformed throws.
     */
    public static boolean post(CounterState state, Entry entry) {
        Posting posting = new Posting(state, entry);
        pass(state, entry);
        posting.apply();
        if (entry.number() != null && posting.isCarried()) {
            state.carriedFrom = state.carriedFrom == 0 ? entry.position() : state.carriedFrom;
            state.carriedTo = entry.position();
        }
        posting.nextBefore.forEach(posting::leaveOutUnauthorised);
        return posting.fits;
    }

    /** Moves the head to an entry without letting it take effect. */
    static void pass(CounterState state, Entry entry) {
        state.head = entry.position();
        state.hash = entry.hash();
        state.writtenAt = entry.at().toEpochMilli();
    }

    private void apply() {
        expect(!state.retired || entry.kind().isAdmin());
        // An expression, since only that must name every kind.
        Runnable step = switch (entry.kind()) {
            case CREATE -> this::create;
            case CHANGE -> () -> adopt(SettingsText.read(entry));
            case ISSUE -> this::issue;
            case IMPORT, RECORD -> this::record;
            case VOID -> this::voidNumber;
            case REINSTATE -> () -> amend(Range.Kind.VOID).spans.cut(value(), value());
            case CORRECT -> () -> amend(Range.Kind.ISSUED);
            case NOTE -> this::note;
            case RESERVE -> () -> block(Range.Kind.RESERVED);
            case ELSEWHERE -> () -> block(Range.Kind.ELSEWHERE);
            case EXPLAIN -> () -> series().use(value(), lastOfRange(), Range.Kind.EXPLAINED, entry.position());
            case RESET -> this::reset;
            case CLOSE, REOPEN -> () -> series().closed = entry.kind() == EntryKind.CLOSE;
            case HOLD -> () -> hold(CounterState.Hold.valueOf(requireNonNull(Detail.CAUSE.text(entry))));
            case RESTORE -> this::restore;
            case ACKNOWLEDGE -> this::acknowledge;
            case RETIRE, ACTIVATE -> () -> state.retired = entry.kind() == EntryKind.RETIRE;
            case REGISTER, RESEED, TEMPLATE -> () -> {};
            case UNREADABLE -> () -> expect(false);
        };
        step.run();
    }

    private void create() {
        expect(entry.position() == 1);
        if (entry.position() == 1) {
            state.history = SettingsHistory.of(SettingsText.read(entry));
            if (entry.period() != null) {
                series().continueAt(value(), state.settings().start());
                state.earliest = entry.period();
                state.latest = entry.number();
            }
        }
    }

    private void issue() {
        Series series = writable();
        goOnToOpenRange(series);
        expect(value() == series.next && state.hold == null && !state.settings().archived());
        take(series);
    }

    /** What is left of a range that has expired is skipped. */
    private void goOnToOpenRange(Series series) {
        if (!state.settings().ranges().isEmpty()) {
            List<AuthorisedRange> open =
                    RangeLimits.remaining(state.settings(), series.next, requireNonNull(entry.date()));
            expect(!open.isEmpty());
            if (!open.isEmpty()) {
                series.spans.add(series.next, open.get(0).first() - series.step, Range.Kind.SKIPPED, entry.position());
                series.next = open.get(0).first();
            }
        }
    }

    /** Of the values that a series has just passed over, those in no range were never the counter's and are no gap. */
    private void leaveOutUnauthorised(Series series, long from) {
        for (AuthorisedRange outside : RangeLimits.outside(state.settings(), from, series.next - series.step)) {
            for (Span gap : series.spans.within(outside.first(), outside.last())) {
                if (GAPS.contains(gap.kind())) {
                    series.spans.cut(gap.first(), gap.last());
                    series.spans.add(gap.first(), gap.last(), Range.Kind.UNAUTHORISED, gap.entry());
                }
            }
        }
    }

    private void record() {
        boolean unused = state.periods.isEmpty();
        Series series = entry.kind() == EntryKind.IMPORT ? series() : writable();
        if (entry.kind() == EntryKind.IMPORT && series.index == 0 && series.begin == series.next && !series.continued) {
            series.continueAt(value(), state.settings().start());
            state.earliest = unused ? series.period : state.earliest;
        }
        if (isCarried()) {
            expect(series.findKind(value()).filter(TAKEN::contains).isEmpty());
            loseUpTo(series, value());
        } else {
            expect(series.findKind(value())
                    .map(OPEN::contains)
                    .orElse(value() >= series.next || entry.kind() == EntryKind.IMPORT));
        }
        take(series);
    }

    private void take(Series series) {
        long value = value();
        series.use(value, value, entry.position());
        series.lastEntry = entry.position();
        if (series.firstValue == Series.NONE || value < series.firstValue) {
            series.firstValue = value;
            series.firstNumber = entry.number();
        }
        if (value > series.lastValue) {
            series.lastValue = value;
            series.lastNumber = entry.number();
            series.lastDate = entry.date();
            state.latest = entry.number();
        } else {
            series.lastDate = null;
        }
    }

    private void voidNumber() {
        Series series = amend(entry.takesNumber() ? Range.Kind.RESERVED : Range.Kind.ISSUED);
        if (entry.takesNumber()) {
            take(series);
            series.lastDate = null;
        }
        series.use(value(), value(), Range.Kind.VOID, entry.position());
    }

    /** A note moves nothing, so a closed period admits it. */
    private void note() {
        expect(entry.about() > 0
                && entry.about() < entry.position()
                && (!state.settings().columns().isEmpty()
                        || Column.valuesIn(entry).isEmpty()));
    }

    private Series amend(Range.Kind from) {
        Series series = writable();
        expect(series.findKind(value()).equals(Optional.of(from)));
        series.lastDate = null;
        return series;
    }

    private void block(Range.Kind kind) {
        Series series = writable();
        if (isCarried()) {
            loseUpTo(series, value());
        } else {
            goOnToOpenRange(series);
            expect(RangeLimits.outside(state.settings(), value(), lastOfRange()).isEmpty());
            expect(value() == series.next
                    && (kind == Range.Kind.RESERVED
                            ? state.hold == null
                            : state.settings().link() != null));
        }
        series.use(value(), lastOfRange(), kind, entry.position());
        state.latest = Detail.LAST.text(entry);
    }

    private void reset() {
        if (Detail.PATTERN.isIn(entry)) {
            adopt(state.settings().toBuilder()
                    .pattern(requireNonNull(Detail.PATTERN.text(entry)))
                    .build());
        }
        String period = requireNonNull(entry.period());
        boolean opens = state.periods.find(period, entry.series()).isEmpty();
        Series series = series();
        long target = value();
        if (opens && (entry.series() > 0 || state.predates(period) || Detail.TAKES_OVER.isIn(entry))) {
            series.continueAt(
                    target, entry.series() > 0 ? target : state.settings().start());
        } else if (target > series.next && Detail.LOST.isIn(entry)) {
            series.use(series.next, target - series.step, Range.Kind.LOST, entry.position());
        } else if (target > series.next) {
            series.spans.add(series.next, target - series.step, Range.Kind.SKIPPED, entry.position());
            series.next = target;
        } else if (target < series.next) {
            goBack(series, target, Detail.REMAINS.text(entry));
        }
        series.withdrawn += Detail.WITHDRAWN.number(entry);
        if (state.hold != null || Detail.FOUND.isIn(entry) || Detail.CAUSE.isIn(entry)) {
            recover();
        }
    }

    private void goBack(Series series, long target, @Nullable String remains) {
        series.spans.cut(target, series.next - series.step);
        series.next = target;
        if (target < series.begin) {
            series.continueAt(target, series.continued ? state.settings().start() : target);
        }
        if (series.highest >= target || series.lastValue >= target || series.begin == target) {
            long used = series.highestBelow(target, USED);
            series.highest = used == Series.NONE && series.continued ? series.begin - series.step : used;
        }
        if (series.lastValue >= target) {
            series.lastValue = series.highestBelow(target, NUMBERED);
            series.lastNumber = remains;
            series.lastDate = null;
        }
        if (series.firstValue >= target) {
            series.firstValue = Series.NONE;
            series.firstNumber = null;
        }
        if (Detail.WITHDRAWN.isIn(entry)) {
            state.latest = series.lastNumber;
        }
    }

    private void hold(CounterState.Hold cause) {
        state.hold = cause;
        state.holdEntry = entry.position();

        state.holdNumber = entry.number() != null ? entry.number() : state.latest;
    }

    private void restore() {
        state.trial = Detail.TRIAL.isIn(entry);
        state.retired = state.trial;
        if (state.hold == null) {
            hold(CounterState.Hold.RESTORED);
        }
    }

    private void acknowledge() {
        if (Detail.NAME.isIn(entry)) {
            adopt(SettingsText.read(entry));
        }
        Detail.NEXT.each(entry).forEach((place, next) -> {
            int slash = place.indexOf('/');
            String period = place.substring(0, slash);
            boolean takesOver = Detail.CAUSE.isIn(entry)
                    && state.predates(period)
                    && state.periods.findLatest(period).isEmpty();
            Series series = series(period, Integer.parseInt(place.substring(slash + 1)));
            if (takesOver) {
                series.continueAt(Long.parseLong(next), state.settings().start());
            }
            loseUpTo(series, Long.parseLong(next));
        });
        // Any other hold stays, unless the entry says where the counter goes on.
        if (state.hold == null || state.hold == CounterState.Hold.RESTORED || Detail.LIFTS_HOLD.isIn(entry)) {
            recover();
        }
    }

    /** The values that a series lacks below this one went out in a part of the history that is lost. */
    private void loseUpTo(Series series, long next) {
        if (next > series.next) {
            series.use(series.next, next - series.step, Range.Kind.LOST, entry.position());
        }
    }

    /** What has happened is carried over also into a period that is closed, or that the counter would not open. */
    private boolean isCarried() {
        return entry.kind() != EntryKind.ISSUE && Detail.CARRIED.isIn(entry);
    }

    private void recover() {

        state.hold = null;
        state.holdEntry = 0;
        state.holdNumber = null;

        state.recovery = entry.hash().substring(0, 16);
    }

    private void adopt(Settings settings) {
        state.history = state.history.with(settings, entry.position());
    }

    /** Returns the series of an entry that a clerk may write, which no closed or earlier period admits. */
    private Series writable() {
        String period = requireNonNull(entry.period());
        if (isCarried()) {
            return series();
        }
        expect(!state.periods.isClosed(period));
        expect(state.periods
                .findLatest(period)
                .map(latest -> entry.series() <= latest.index)
                .orElseGet(() -> !state.predates(period) && entry.series() == 0));
        return series();
    }

    private Series series() {
        return series(requireNonNull(entry.period()), entry.series());
    }

    private Series series(String period, int index) {
        Series series = state.periods.find(period, index).orElseGet(() -> {
            Settings settings = state.settings();
            String code = Period.codeOf(period);
            if (Period.EVERY_CODE.equals(code)) {
                expect(entry.kind() == EntryKind.CLOSE);
            } else if (code == null && settings.codes() != null) {
                throw new IllegalArgumentException("period without its code");
            } else {
                expect(entry.kind().isAdmin()
                        || isCarried()
                        || Preconditions.findUnlisted(settings, code).isEmpty());
            }
            Series opened = new Series(
                    settings.period(period).label(), index, settings.step(), settings.start(), Spans.Source.NONE);
            opened.since = entry.position();
            state.periods.open(opened);
            return opened;
        });
        state.periods.turnTo(period);
        if (!state.settings().ranges().isEmpty()) {
            nextBefore.putIfAbsent(series, series.next);
        }
        return series;
    }

    private long value() {
        long value = requireNonNull(entry.value());
        // These two name a next value, which may lie one step past the last that can be taken.
        boolean isNext = entry.kind() == EntryKind.CREATE || entry.kind() == EntryKind.RESET;
        if (value < 0 || (!isNext && value > ValueLimits.ceiling(state.settings()))) {
            throw new IllegalArgumentException("value out of range");
        }
        return value;
    }

    private long lastOfRange() {
        long count = Math.max(1, Detail.COUNT.number(entry));
        return Math.addExact(
                value(), Math.multiplyExact(count - 1, state.settings().step()));
    }

    private void expect(boolean holds) {
        fits &= holds;
    }
}
