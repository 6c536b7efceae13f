package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Why a counter waits for an admin. It stands in the counter's row and not in its history, to which lost entries could otherwise
 * not be put back. The entry with which the admin goes on records it.
 *
 * @param since the position in the {@link Inbox} at which it began
 * @param id what tells it from another stop at that position, after a second restore
 * @param note who put it on hold and why, or where else the computer that stopped it has used the book; or empty
 * @param lacking once entries have been handed in, the counter's last number among them or an empty text; before that null
 */
public record Stop(
        Cause cause,
        long since,
        String id,
        String note,
        @Nullable String lacking) {
    /** What came first. Stored by name. */
    public enum Cause {
        /** One of Counterfoil's backups was restored. */
        RESTORED,
        /** An admin said so. */
        HELD,
        /** Entries were handed in that the book lacks. */
        BEHIND,
        /** The database was made again, as from a dump. */
        REBUILT,
        /** It is part of a trial restore, and never goes on. */
        TRIAL
    }

    public Stop(Cause cause, long since, String note) {
        // The row has little room, and the inbox has the whole of it.
        this(cause, since, RandomIds.newKey(), Texts.cut(note, 300), null);
    }

    public static @Nullable Stop of(CounterRow row, Reading store) {
        return of(NamedValues.parse(row.state()), store);
    }

    /** Returns the stop that a row's state holds or, if the database has been rebuilt under it, amounts to. */
    static @Nullable Stop of(NamedValues state, Reading store) {
        Stop stored = parse(state.text("stop"));
        boolean rebuilt = stored == null
                && state.has("origin")
                && !state.required("origin").equals(store.origin());
        return rebuilt ? new Stop(Cause.REBUILT, 1, "", "", null) : stored;
    }

    /** One that was edited into nonsense still stops. */
    static @Nullable Stop parse(@Nullable String line) {
        String[] parts = Objects.toString(line, "").split("\t", -1);
        try {
            return line == null
                    ? null
                    : new Stop(
                            Cause.valueOf(parts[0]),
                            Long.parseLong(parts[1]),
                            parts[2],
                            parts[3],
                            parts.length > 4 ? parts[4] : null);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return new Stop(Cause.RESTORED, 1, "-", "", null);
        }
    }

    /** Tells whether only the database shows it so far, and nobody has stopped the book for it. */
    public boolean isUnrecorded() {
        return id.isEmpty();
    }

    /** Returns a locked row with this stop, unless it has one already, and with what is lacking unless that is null. */
    public CounterRow putOn(CounterRow row, @Nullable String lacking, @Nullable String origin) {
        NamedValues state = NamedValues.parse(row.state());
        Stop stop = requireNonNullElse(parse(state.text("stop")), this);
        if (lacking != null && (stop.lacking == null || !lacking.isEmpty())) {
            stop = new Stop(stop.cause, stop.since, stop.id, stop.note, lacking.replaceAll("\\p{Cc}", " "));
        }
        return CounterState.withState(
                row, state.put("origin", origin).put("stop", stop).toString());
    }

    @Override
    public String toString() {
        return cause + "\t" + since + "\t" + id + "\t" + note + (lacking == null ? "" : "\t" + lacking);
    }
}
