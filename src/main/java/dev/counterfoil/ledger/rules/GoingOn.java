package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static dev.counterfoil.model.RefusedException.Reason.RETIRED;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.EntryKind;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the two writes have in common with which an admin lets a counter go on. */
public final class GoingOn {
    private GoingOn() {}

    /** A counter that came retired in a backup goes on too. */
    static void requirePossible(Draft draft, CounterState state) {
        Preconditions.requireLive(draft.store.book());
        if (state.retired && draft.state.stop == null) {
            throw RETIRED.because("counter.retired", state.name());
        }
    }

    /** Ends the counter's stop, if it has one, and has the entry record it, with who handed in how much. */
    static NewEntry lift(Draft draft, NewEntry entry) {
        Stop stop = draft.state.stop;
        if (stop == null) {
            return entry;
        }
        Inbox inbox = Inbox.read(draft.store);
        if (inbox.stop() != null && !draft.isPreview()) {
            throw NOT_AS_EXPECTED.because("hold.more-handed-in");
        }
        draft.state.stop = null;
        return entry.with(Detail.CAUSE, stop.cause())
                .with(Detail.HELD, stop.cause() == Stop.Cause.HELD ? stop.note() : null)
                .withEach(Detail.HANDED_IN, senders(inbox.since(draft.store, stop.since()), draft.state.id));
    }

    /** Comes after the entry that lifts a stop. */
    static void activate(Draft draft, String reason) {
        if (draft.state.retired && draft.state.stop == null) {
            draft.append(new NewEntry(EntryKind.ACTIVATE).reason(reason));
        }
    }

    /** Returns how many of a counter's entries each sender has handed in. */
    public static Map<String, Long> senders(List<Inbox.Parcel> parcels, long counter) {
        return parcels.stream()
                .filter(parcel -> parcel.counter() == counter)
                .collect(Collectors.groupingBy(
                        parcel -> parcel.label().person()
                                + (parcel.label().reference() == null
                                        ? ""
                                        : " / " + parcel.label().reference()),
                        TreeMap::new,
                        Collectors.summingLong(parcel -> parcel.entries().size())));
    }

    /** Returns what a hold that release 1.1 or an earlier one wrote says that computers had seen, by period. */
    public static Map<String, HighestNumber> seen(Draft draft, CounterState state) {
        return state.hold != CounterState.Hold.BEHIND
                ? Map.of()
                : new EntryLookup(draft)
                        .findEntry(state.holdEntry)
                        .map(entry -> HighestNumber.parse(Detail.SEEN.each(entry)))
                        .orElse(Map.of());
    }
}
