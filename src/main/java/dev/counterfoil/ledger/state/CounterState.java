package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.UnavailableException.Reason.NEWER_SCHEMA;

import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A working copy of a counter: all that its history adds up to. Only {@link Posting} moves it. */
public final class CounterState {
    /** Why an entry of its history has stopped issuing. */
    public enum Hold {
        /** The database is behind what a computer saw; written up to release 1.1. */
        BEHIND,
        /** The linked row went backwards. */
        BACKWARDS,
        /** It was restored, or may have been; written up to release 1.1. */
        RESTORED
    }

    public final long id;
    public SettingsHistory history;
    public Periods periods;
    public long head;
    public String hash = Chain.ORIGIN;
    public long writtenAt;

    /** The number taken most recently. */
    @Nullable
    public String latest;

    /** The period in which the counter was taken over; earlier ones are refused until a reset says where they stand. */
    @Nullable
    String earliest;

    @Nullable
    public Hold hold;

    public long holdEntry;

    @Nullable
    String holdNumber;

    /** Identifies the latest entry with which an admin went on after an incident. */
    @Nullable
    public String recovery;

    /** The positions of the first and last entries that carried a number over from a lost part of the book, or 0. */
    long carriedFrom;

    long carriedTo;

    public boolean retired;

    /** Whether it is retired for being part of a trial restore by release 1.1. */
    public boolean trial;

    /** Why it waits for an admin. Like the origin, this is no part of what the history adds up to. */
    public @Nullable Stop stop;

    /** The {@linkplain Reading#origin origin} of the database in which its row was last written. */
    public @Nullable String origin;

    /** The head when periods or spans were last stored; lets a reader without a lock tell that they fit the row. */
    long revision;

    /** False if the row that this was read from had been edited outside Counterfoil. */
    public boolean sealed = true;

    /** Begins before the first entry. */
    public CounterState(long id, SettingsHistory history) {
        this.id = id;
        this.history = history;
        this.periods = new Periods(id);
    }

    public static CounterState read(CounterRow row, Reading store) {
        CounterState state = new CounterState(row.id(), SettingsHistory.parse(row.settings()));
        state.head = row.head();
        state.hash = row.hash();
        state.sealed = seal(row).equals(row.seal());
        if (state.sealed && state.history.eras().equals(SettingsHistory.UNREADABLE.eras())) {
            throw NEWER_SCHEMA.because("counter.unknown-setting", row.name());
        }
        try {
            NamedValues fields = NamedValues.parse(row.state());
            state.writtenAt = fields.number("at", 0);
            state.latest = fields.text("latest");
            state.earliest = fields.text("earliest");
            state.hold = fields.has("hold") ? Hold.valueOf(fields.required("hold")) : null;
            state.holdEntry = fields.number("hold-entry", 0);
            state.holdNumber = fields.text("hold-number");

            state.recovery = fields.text("recovery");
            state.carriedFrom = fields.number("carried-from", 0);
            state.carriedTo = fields.number("carried-to", 0);
            state.retired = fields.has("retired");
            state.trial = fields.has("trial");
            state.stop = Stop.of(fields, store);
            state.origin = fields.text("origin");
            state.revision = fields.number("revision", 0);
            state.periods = new Periods(row, fields, state.settings().step(), store);
        } catch (IllegalArgumentException e) {
            state.sealed = false;
        }
        return state;
    }

    public Settings settings() {
        return history.settings();
    }

    public String name() {
        return settings().name();
    }

    /** Tells whether it waits for an admin to say that no later number went out. */
    public boolean waits() {
        return stop != null ? stop.cause() != Stop.Cause.TRIAL : hold != null && hold != Hold.BACKWARDS && !retired;
    }

    /** Tells whether the row and its periods are as Counterfoil left them. */
    public boolean isIntact() {
        try {
            periods.all();
            return sealed;
        } catch (Periods.Altered e) {
            return false;
        }
    }

    /**
     * Returns the labels of the latest periods, which are those in which a restore can have lost numbers. With codes, they
     * are the twenty that took a number most recently.
     */
    public List<String> recentPeriods() {
        boolean codes = settings().codes() != null;
        List<String> labels = periods.all().stream()
                .filter(series -> !series.isOfEveryCode())
                .sorted(Comparator.comparingLong(series -> codes ? Math.max(series.lastEntry, series.since) : 0))
                .map(series -> series.period)
                .distinct()
                .toList();
        return labels.stream()
                .skip(Math.max(0, labels.size() - (codes ? 20 : 3)))
                .sorted(Period.ORDER)
                .toList();
    }

    /** Returns the codes that have been used, in order. */
    public List<String> usedCodes() {
        return periods.all().stream()
                .filter(series -> !series.isOfEveryCode())
                .flatMap(series -> Stream.ofNullable(Period.codeOf(series.period)))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns a period's last number. The end of a reserved block is none, but that of a continued series is. */
    public Optional<String> findLastIssued(String period) {
        return periods.findLatest(period)
                .map(series -> series.lastNumber == null && series.continued && series.highest < series.begin
                        ? settings()
                                .forPeriod(period)
                                .format(
                                        series.highest,
                                        settings().period(period).last())
                        : series.lastNumber);
    }

    /** Returns the last number of each recent period. */
    public List<String> lastIssued() {
        return recentPeriods().stream()
                .flatMap(period -> findLastIssued(period).stream())
                .toList();
    }

    /** Tells whether a period that has no series lies before the one in which the counter was taken over. */
    public boolean predates(String period) {
        return earliest != null && Period.compareDates(period, earliest) < 0;
    }

    /** Returns the index of the series in which a period goes on. */
    public int seriesIn(String period) {
        return periods.findLatest(period).map(series -> series.index).orElse(0);
    }

    public long nextIn(String period) {
        return periods.findLatest(period)
                .map(series -> series.next)
                .orElse(settings().start());
    }

    /** Returns the counter's row, given the text of its settings. */
    public CounterRow row(String settings) {
        NamedValues fields = new NamedValues()
                .put("at", writtenAt)
                .put("latest", latest)
                .put("earliest", earliest)
                .put("hold", hold)
                .count("hold-entry", holdEntry)
                .put("hold-number", holdNumber)
                .put("recovery", recovery)
                .count("carried-from", carriedFrom)
                .count("carried-to", carriedTo)
                .put("retired", retired)
                .put("trial", trial)
                .count("revision", revision);
        periods.write(fields);
        fields.put("origin", origin).put("stop", stop);
        Series current = periods.current();
        CounterRow row = new CounterRow(
                id,
                name(),
                Texts.fold(name()),
                settings,
                head,
                hash,
                current == null ? null : Period.keyOf(current.period),
                current == null ? settings().start() : current.next,
                fields.toString(),
                "");
        return with(row, row.state(), seal(row));
    }

    /** Tells whether an admin has ever gone on after an incident, without reading the rest of the row. */
    public static boolean hasGoneOn(CounterRow row) {
        return NamedValues.parse(row.state()).has("recovery");
    }

    /** Returns when a row's last entry was written, in milliseconds, without reading the rest; 0 if that was edited. */
    public static long writtenAt(CounterRow row) {
        return number(row, "at");
    }

    /** Likewise returns the part of its history in which numbers were carried over, which is empty for most counters. */
    public static Page carried(CounterRow row) {
        return new Page(Math.max(1, number(row, "carried-from")), Math.min(row.head(), number(row, "carried-to")));
    }

    private static long number(CounterRow row, String name) {
        String text = NamedValues.parse(row.state()).text(name);
        return text != null && text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
    }

    /** Returns a row with another state. One that was edited outside Counterfoil still shows it. */
    static CounterRow withState(CounterRow row, String state) {
        return with(row, state, seal(row).equals(row.seal()) ? seal(with(row, state, "")) : row.seal());
    }

    private static CounterRow with(CounterRow row, String state, String seal) {
        return new CounterRow(
                row.id(),
                row.name(),
                row.nameKey(),
                row.settings(),
                row.head(),
                row.hash(),
                row.period(),
                row.nextValue(),
                state,
                seal);
    }

    private static String seal(CounterRow row) {
        return Chain.hashOf(
                row.id(),
                row.name(),
                row.nameKey(),
                row.settings(),
                row.head(),
                row.hash(),
                row.period(),
                row.nextValue(),
                row.state());
    }
}
