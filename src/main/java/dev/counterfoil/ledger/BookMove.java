package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.Rebuild;
import dev.counterfoil.ledger.rules.UpkeepRule;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RandomIds;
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
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Moves a book to another database, so that the two are never both live.
 *
 * <p>The source is retired before anything is copied, and the copies arrive retired. The move is decided by one write:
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
            moving = book.with(RandomIds.newKey(), Status.MOVING, target.location());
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
        BookCopy copying = new BookCopy(target);
        BookRow filling = copying.claim(moving.id());
        List<Verification> copied = copying.fill(
                sink -> new BookCopy(source).backup(sink, (done, total) -> progress.at(done, 2 * total)),
                ChainLoader.Purpose.MOVE);
        BookVerifier verifier = new BookVerifier(target);
        List<Verification> stored = BookVerifier.each(
                target.read(Reading::counters),
                (done, total) -> progress.at(total + done, 2 * total),
                verifier::verify);
        requirePassed(stored.stream().map(BookMove::chainOnly).toList());
        List<CounterRow> left = source.read(Reading::counters);
        if (!here.findBook().equals(Optional.of(moving))
                || !left.stream()
                        .map(CounterRow::hash)
                        .collect(Collectors.toSet())
                        .equals(copied.stream().map(Verification::hash).collect(Collectors.toSet()))
                || !source.read(store -> left.stream().allMatch(row -> CounterState.read(row, store).retired))) {
            throw CONFLICT.because("book.changed-while-copied");
        }
        there.swap(filling, new BookRow(moving.id(), Status.LIVE, null));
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
        for (Counter counter : new CounterOverview(source).counters()) {
            if (counter.settings().link() != null && !counter.settings().archived()) {
                throw CONFLICT.because(
                        "book.linked-stays", counter.name(), counter.settings().link());
            }
        }
        requirePassed(new BookVerifier(source).verifyAll(Progress.NONE));
    }

    /** Leaves out what is not about the entries: a hold travels with its counter, and a fed column stays behind. */
    private static Verification chainOnly(Verification result) {
        return new Verification(
                result.counter(),
                result.entries(),
                result.hash(),
                result.findings().stream()
                        .filter(finding -> finding.entry() != 0)
                        .toList());
    }

    private static void requirePassed(List<Verification> results) {
        for (Verification result : results) {
            result.findings().stream()
                    .filter(finding -> !finding.acknowledged())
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
            if (draft.state.retired != retired || found != null) {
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
