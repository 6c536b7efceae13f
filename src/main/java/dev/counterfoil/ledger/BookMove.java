package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.Rebuild;
import dev.counterfoil.ledger.rules.UpkeepRule;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RandomIds;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.BookRow.Status;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Moves a book to another database, so that the two are never both live.
 *
 * <p>The source is retired before anything is copied, and the copies arrive retired. A counter that is stopped takes no entry and arrives stopped, so that what it has lost can still be put back. The move is decided by one write:
 * the target's book, which carries the source's id, turns from filling to live. Undoing competes for that same write.
 */
public final class BookMove {
    private final BookAccess source;
    private final BookAccess target;
    private final Committer sourceWrites;
    private final Committer targetWrites;
    private final BookSetUp here;
    private final BookSetUp there;

    public BookMove(BookAccess source, Committer sourceWrites, BookAccess target, Committer targetWrites) {
        this.source = source;
        this.sourceWrites = sourceWrites;
        this.target = target;
        this.targetWrites = targetWrites;
        this.here = new BookSetUp(source);
        this.there = new BookSetUp(target);
    }

    public void move(Progress progress) {
        BookRow book = sourceBook();
        BookRow moving = book.with(book.id(), Status.MOVING, target.location());
        if (book.status() == Status.LIVE) {
            new BookCopy(target).requireEmpty();
            requireMovable();
            // Each move has an id of its own, so that an old copy of the source cannot pass for it.
            moving = book.with(BookId.forRow(new BookCopies(source).bookId()), Status.MOVING, target.location());
            here.swap(book, moving);
        } else if (book.status() != Status.MOVED) {
            here.swap(book, moving);
        } else if (!hasArrived(book)) {
            Preconditions.requireLive(book);
        }
        if (!hasArrived(moving)) {
            copy(moving, progress);
        }
        if (book.status() != Status.MOVED) {
            setRetired(target, targetWrites, false, Message.of("book.reason-moved", source.location()));
            here.swap(moving, book.with(moving.id(), Status.MOVED, moving.movedTo()));
        }
    }

    private void copy(BookRow moving, Progress progress) {
        setRetired(source, sourceWrites, true, Message.of("book.reason-moving", moving.movedTo()));
        Map<Long, @Nullable Stop> stops = new HashMap<>();
        source.read(store -> {
            store.counters().forEach(row -> stops.put(row.id(), Stop.of(row, store)));
            return stops;
        });
        BookCopy copying = new BookCopy(target);
        BookRow filling = copying.claim(moving.id());
        List<Verification> copied = copying.fill(
                sink -> new BookCopy(source).backup(sink, (done, total) -> progress.at(done, 2 * total)),
                new ChainLoader(target, stops::get));
        copyInbox();
        BookVerifier verifier = new BookVerifier(target);
        List<Verification> stored = BookVerifier.each(
                target.read(Reading::counters),
                (done, total) -> progress.at(total + done, 2 * total),
                verifier::verify);
        // Only what is about the entries: a hold travels with its counter, and a fed column stays behind.
        requirePassed(stored, finding -> finding.entry() != 0);
        List<CounterRow> left = source.read(Reading::counters);
        if (!here.findBook().equals(Optional.of(moving))
                || !left.stream()
                        .map(CounterRow::hash)
                        .collect(Collectors.toSet())
                        .equals(copied.stream().map(Verification::hash).collect(Collectors.toSet()))
                || !source.read(store -> left.stream()
                        .map(row -> CounterState.read(row, store))
                        .allMatch(state -> state.retired || state.stop != null))) {
            throw CONFLICT.because("book.changed-while-copied");
        }
        there.swap(filling, new BookRow(moving.id(), Status.LIVE, null));
    }

    private void copyInbox() {
        Inbox inbox = source.read(Inbox::read);
        for (Page page : Page.forward(1, inbox.next() - 1, 10)) {
            List<StoredEntry> parcels = source.read(store -> page.read(store, Inbox.ID));
            target.ask(store -> store.write(target.options.waitLimit(), transaction -> {
                transaction.append(Inbox.ID, parcels);
                return inbox.save(transaction);
            }));
        }
    }

    public void undo() {
        BookRow book = sourceBook();
        if (book.status() == Status.LIVE) {
            throw CONFLICT.because("book.not-moving");
        }
        if (book.status() == Status.MOVED) {
            throw alreadyLive();
        }
        BookRow returning = book.with(book.id(), Status.RETURNING, book.movedTo());
        here.swap(book, returning);
        BookRow arrival =
                there.findBook().filter(found -> found.id().equals(book.id())).orElse(null);
        if (arrival != null) {
            if (arrival.status() != Status.FILLING) {
                throw alreadyLive();
            }
            there.swap(arrival, new BookRow(RandomIds.newKey(), Status.FILLING, null));
            there.removeCounters();
        }
        setRetired(source, sourceWrites, false, Message.of("book.reason-undone", book.movedTo()));
        here.swap(returning, book.with(book.id(), Status.LIVE, null));
    }

    /** Release 1 named a move's target without the parameters that choose the book. */
    private boolean isBoundForTarget(BookRow book) {
        return target.location().equals(book.movedTo())
                || (book.version() == 1 && target.ask(Store::formerLocation).equals(book.movedTo()));
    }

    private BookRow sourceBook() {
        BookRow book = source.read(Reading::book);
        if (source.location().equals(target.location())) {
            throw InvalidInputException.because("book.same-place", target.location());
        }
        if (book.status() == Status.FILLING
                || book.status() == Status.TRIAL
                || (book.movedTo() != null && !isBoundForTarget(book))) {
            Preconditions.requireLive(book);
        }
        return book;
    }

    private boolean hasArrived(BookRow moving) {
        return there.findBook()
                .filter(found -> found.id().equals(moving.id()) && found.status() == Status.LIVE)
                .isPresent();
    }

    private void requireMovable() {
        Set<Message> stopped = new HashSet<>();
        for (Counter counter : new CounterOverview(source).counters()) {
            if (counter.settings().link() != null && !counter.settings().archived()) {
                throw CONFLICT.because(
                        "book.linked-stays", counter.name(), counter.settings().link());
            }
            counter.warnings().stream()
                    .filter(warning -> warning.kind() == Counter.Warning.Kind.HELD)
                    .forEach(warning -> stopped.add(warning.description()));
        }
        requirePassed(
                new BookVerifier(source).verifyAll(Progress.NONE), finding -> !stopped.contains(finding.description()));
    }

    private static void requirePassed(List<Verification> results, Predicate<Verification.Finding> counts) {
        for (Verification result : results) {
            result.findings().stream()
                    .filter(counts.and(finding -> !finding.acknowledged()))
                    .findFirst()
                    .ifPresent(finding -> {
                        throw CONFLICT.because("book.unverified", result.counter(), finding.description());
                    });
        }
    }

    private static void setRetired(BookAccess book, Committer writes, boolean retired, Message why) {
        UpkeepRule rule = new UpkeepRule(draft -> {
            // Nothing else rebuilds a retired counter, so making it live must.
            Message found = retired ? null : Rebuild.ifEdited(draft).orElse(null);
            if (!draft.state.sealed) {
                throw Preconditions.editedOutside(draft.state.name());
            }
            if ((draft.state.retired != retired && !(retired && draft.state.stop != null)) || found != null) {
                draft.append(new NewEntry(retired ? EntryKind.RETIRE : EntryKind.ACTIVATE)
                        .reason(why)
                        .found(found));
            }
        });
        book.read(Reading::counters).forEach(row -> writes.write(CounterOverview.nameOf(row), rule, Caller.NONE));
    }

    private RefusedException alreadyLive() {
        return CONFLICT.because("book.already-live", target.location());
    }
}
