package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * One look at a whole book. A restore happens to all its counters, so evidence about one counts against the others. What
 * it finds without a lock is only a suspicion, which {@link RestoreGuard#judge} confirms or drops.
 */
public final class BookSurvey {
    private final RestoreGuard guard;
    private final ComputerMemory memory;
    private final Options options;
    private final List<LastSeen> records;

    /** A counter, by the key of its name, that speaks against using the book. */
    public record Suspect(String nameKey, Message why) {}

    /** A counter that had numbers here and has left no trace, not even its name. */
    public record Vanished(long counter, String name, Message description) {}

    BookSurvey(RestoreGuard guard, ComputerMemory memory, Options options) {
        this.guard = guard;
        this.memory = memory;
        this.options = options;
        this.records = memory.all();
    }

    /** Returns the running counters that are behind what this computer has seen, or that have a second live copy. */
    public List<Suspect> suspects(Reading store, List<CounterRow> rows) {
        List<Suspect> suspects = new ArrayList<>();
        for (CounterRow row : rows) {
            Draft draft = Draft.of(store, null, row, options);
            Evidence evidence = draft.state.hold == null ? guard.evidenceUnlessAltered(draft) : Evidence.NOTHING_SEEN;
            if (!evidence.missing().isEmpty()) {
                suspects.add(new Suspect(
                        row.nameKey(), Message.of("hold.book-behind", Message.of("hold.because-of", row.name()))));
            } else if (evidence.doubt() != null && !evidence.doubt().seen().isEmpty()) {
                suspects.add(new Suspect(row.nameKey(), evidence.doubt().why()));
            }
        }
        return suspects;
    }

    /** Returns the keys of the names of the counters on hold to whose holds this computer has something to add. */
    public List<String> heldWithNews(Reading store, List<CounterRow> rows) {
        return rows.stream()
                .filter(row -> {
                    Draft draft = Draft.of(store, null, row, options);
                    return draft.state.hold != null && RestoreGuard.isNews(draft, guard.evidenceUnlessAltered(draft));
                })
                .map(CounterRow::nameKey)
                .toList();
    }

    public List<Vanished> vanished(List<CounterRow> rows) {
        return records.stream()
                .filter(seen -> isVanished(seen, rows))
                .map(seen -> new Vanished(seen.counter(), seen.name(), RestoreGuard.vanishedMessage(seen)))
                .toList();
    }

    /** Has the book put on hold for each counter that is proven to be behind, or gone, unless that has been done. */
    public void holdWhereDue(List<CounterRow> rows, Consumer<String> holdBookBecauseOf) {
        for (LastSeen seen : records) {
            if (seen.bookHold() == LastSeen.BookHold.DUE
                    || (seen.bookHold() == LastSeen.BookHold.NONE && isVanished(seen, rows))) {
                holdBookBecauseOf.accept(seen.name());
                memory.mark(seen, LastSeen.BookHold.DONE);
            }
        }
    }

    private static boolean isVanished(LastSeen seen, List<CounterRow> rows) {
        String nameKey = Texts.fold(seen.name());
        return !seen.marks().isEmpty()
                && rows.stream()
                        .noneMatch(row ->
                                row.id() == seen.counter() || row.nameKey().equals(nameKey));
    }
}
