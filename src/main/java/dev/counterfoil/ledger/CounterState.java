package dev.counterfoil.ledger;

import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import org.jspecify.annotations.Nullable;

/** A working copy of a counter: all that its history adds up to. Only {@link Posting} moves it. */
final class CounterState {
    /** Why issuing is stopped. */
    enum Hold {
        /** The database is behind what a computer saw. */
        BEHIND,
        /** The linked row went backwards. */
        BACKWARDS,
        RESTORED
    }

    final long id;
    Terms terms;
    Periods periods;
    long head;
    String hash = Chain.ORIGIN;
    long writtenAt;

    /** The number taken most recently. */
    @Nullable
    String latest;

    /** The period in which the counter was taken over; earlier ones are refused until a reset says where they stand. */
    @Nullable
    String earliest;

    @Nullable
    Hold hold;

    long holdEntry;

    @Nullable
    String holdNumber;

    /** Identifies the latest entry with which an admin went on after an incident. */
    @Nullable
    String recovery;

    boolean retired;

    /** The head when periods or spans were last stored; lets a reader without a lock tell that they fit the row. */
    long revision;

    /** False if the row that this was read from had been edited outside Counterfoil. */
    boolean sealed = true;

    /** Begins before the first entry. */
    CounterState(long id, Terms terms) {
        this.id = id;
        this.terms = terms;
        this.periods = new Periods(id);
    }

    static CounterState read(CounterRow row, Reading store) {
        CounterState state = new CounterState(row.id(), Terms.parse(row.settings()));
        state.head = row.head();
        state.hash = row.hash();
        state.sealed = seal(row).equals(row.seal());
        if (state.sealed && state.terms.eras().equals(Terms.UNREADABLE.eras())) {
            throw new UnavailableException(
                    UnavailableException.Reason.NEWER_SCHEMA,
                    "The counter " + row.name()
                            + " has a setting, such as its time zone, that this computer does not know. Update Counterfoil or Java here.");
        }
        try {
            Fields fields = Fields.parse(row.state());
            state.writtenAt = fields.number("at", 0);
            state.latest = fields.text("latest");
            state.earliest = fields.text("earliest");
            state.hold = fields.has("hold") ? Hold.valueOf(fields.required("hold")) : null;
            state.holdEntry = fields.number("hold-entry", 0);
            state.holdNumber = fields.text("hold-number");

            state.recovery = fields.text("recovery");
            state.retired = fields.has("retired");
            state.revision = fields.number("revision", 0);
            state.periods = new Periods(row, fields, state.settings().step(), store);
        } catch (IllegalArgumentException e) {
            state.sealed = false;
        }
        return state;
    }

    Settings settings() {
        return terms.settings();
    }

    String name() {
        return settings().name();
    }

    /** Tells whether the row and its periods are as Counterfoil left them. */
    boolean isIntact() {
        try {
            periods.all();
            return sealed;
        } catch (Periods.Altered e) {
            return false;
        }
    }

    /** Tells whether a period that has no series lies before the one in which the counter was taken over. */
    boolean predates(String period) {
        return earliest != null && period.compareTo(earliest) < 0;
    }

    /** Returns the index of the series in which a period goes on. */
    int seriesIn(String period) {
        return periods.findLatest(period).map(series -> series.index).orElse(0);
    }

    long nextIn(String period) {
        return periods.findLatest(period)
                .map(series -> series.next)
                .orElse(settings().start());
    }

    /** Returns the counter's row, given the text of its terms. */
    CounterRow row(String settings) {
        Fields fields = new Fields()
                .put("at", writtenAt)
                .put("latest", latest)
                .put("earliest", earliest)
                .put("hold", hold)
                .count("hold-entry", holdEntry)
                .put("hold-number", holdNumber)
                .put("recovery", recovery)
                .put("retired", retired)
                .count("revision", revision);
        periods.write(fields);
        Series current = periods.current();
        CounterRow row = new CounterRow(
                id,
                name(),
                Texts.fold(name()),
                settings,
                head,
                hash,
                current == null ? null : current.period,
                current == null ? settings().start() : current.next,
                fields.toString(),
                "");
        return new CounterRow(
                id,
                row.name(),
                row.nameKey(),
                settings,
                head,
                hash,
                row.period(),
                row.nextValue(),
                row.state(),
                seal(row));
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
