package dev.counterfoil.ledger;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Verification;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.BookRow.Status;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Moves a book to another database, so that the two are never both live.
 *
 * <p>The source is retired before anything is copied, and the copies arrive retired. The move is decided by one write:
 * the target's book, which carries the source's id, turns from filling to live. Undoing competes for that same write.
 */
public final class Moving {
    private final Transactions source;
    private final Transactions target;
    private final SetUp here;
    private final SetUp there;

    Moving(Transactions source, Transactions target) {
        this.source = source;
        this.target = target;
        this.here = new SetUp(source);
        this.there = new SetUp(target);
    }

    public void move(Progress progress) {
        BookRow book = sourceBook();
        BookRow moving = new BookRow(book.id(), Status.MOVING, target.store.location());
        if (book.status() == Status.LIVE) {
            new Copying(target).requireEmpty();
            requireMovable();
            // Each move has an id of its own, so that an old copy of the source cannot pass for it.
            moving = new BookRow(Keys.newKey(), Status.MOVING, target.store.location());
            here.swap(book, moving);
        } else if (book.status() != Status.MOVED) {
            here.swap(book, moving);
        } else if (!hasArrived(book)) {
            SetUp.requireLive(book);
        }
        if (!hasArrived(moving)) {
            copy(moving, progress);
        }
        if (book.status() != Status.MOVED) {
            setRetired(target, false, "Moved from " + source.store.location());
            here.swap(moving, new BookRow(moving.id(), Status.MOVED, moving.movedTo()));
        }
    }

    private void copy(BookRow moving, Progress progress) {
        setRetired(source, true, "Moving to " + moving.movedTo());
        Copying copying = new Copying(target);
        BookRow filling = copying.claim(moving.id());
        List<Verification> copied = copying.fill(
                sink -> new Copying(source).backup(sink, (done, total) -> progress.at(done, 2 * total)), false);
        Verifier verifier = new Verifier(target);
        List<Verification> stored = Verifier.each(
                target.read(Reading::counters),
                (done, total) -> progress.at(total + done, 2 * total),
                verifier::verify);
        requirePassed(stored.stream().map(Moving::chainOnly).toList());
        List<CounterRow> left = source.read(Reading::counters);
        if (!here.findBook().equals(Optional.of(moving))
                || !left.stream()
                        .map(CounterRow::hash)
                        .collect(Collectors.toSet())
                        .equals(copied.stream().map(Verification::hash).collect(Collectors.toSet()))
                || !source.read(store -> left.stream().allMatch(row -> CounterState.read(row, store).retired))) {
            throw new RefusedException(Reason.CONFLICT, "The book changed while it was copied. Run the move again.");
        }
        there.swap(filling, new BookRow(moving.id(), Status.LIVE, null));
    }

    public void undo() {
        BookRow book = sourceBook();
        if (book.status() == Status.LIVE) {
            throw new RefusedException(Reason.CONFLICT, "This book is not moving, so there is nothing to undo.");
        }
        if (book.status() == Status.MOVED) {
            throw alreadyLive();
        }
        BookRow returning = new BookRow(book.id(), Status.RETURNING, book.movedTo());
        here.swap(book, returning);
        BookRow arrival =
                there.findBook().filter(found -> found.id().equals(book.id())).orElse(null);
        if (arrival != null) {
            if (arrival.status() != Status.FILLING) {
                throw alreadyLive();
            }
            there.swap(arrival, new BookRow(Keys.newKey(), Status.FILLING, null));
            there.removeCounters();
        }
        setRetired(source, false, "Move to " + book.movedTo() + " undone");
        here.swap(returning, new BookRow(book.id(), Status.LIVE, null));
    }

    private BookRow sourceBook() {
        BookRow book = source.read(Reading::book);
        if (source.store.location().equals(target.store.location())) {
            throw new InvalidInputException("The book is already at " + target.store.location() + ".");
        }
        if (book.status() == Status.FILLING
                || (book.movedTo() != null && !book.movedTo().equals(target.store.location()))) {
            SetUp.requireLive(book);
        }
        return book;
    }

    private boolean hasArrived(BookRow moving) {
        return there.findBook()
                .filter(found -> found.id().equals(moving.id()) && found.status() == Status.LIVE)
                .isPresent();
    }

    private void requireMovable() {
        for (Counter counter : new Overview(source).counters()) {
            if (counter.settings().link() != null && !counter.settings().archived()) {
                throw new RefusedException(
                        Reason.CONFLICT,
                        "The counter " + counter.name() + " is linked to "
                                + counter.settings().link() + ", which would stay behind. Archive it first.");
            }
        }
        requirePassed(new Verifier(source).verifyAll(Progress.NONE));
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
                        throw new RefusedException(
                                Reason.CONFLICT,
                                "The counter " + result.counter() + " does not verify, so the book cannot move: "
                                        + finding.message());
                    });
        }
    }

    private static void setRetired(Transactions book, boolean retired, String reason) {
        for (CounterRow row : book.read(Reading::counters)) {
            book.write(
                    Overview.nameOf(row),
                    null,
                    Transactions.EXISTING,
                    draft -> {
                        // Nothing else mends a retired counter, so making it live must.
                        String found =
                                retired ? null : Mending.mendIfMoved(draft).orElse(null);
                        if (!draft.state.sealed) {
                            throw Refusals.moved(row.name());
                        }
                        if (draft.state.retired != retired || found != null) {
                            draft.append(new Note(retired ? EntryKind.RETIRE : EntryKind.ACTIVATE)
                                    .reason(reason.substring(0, Math.min(500, reason.length())))
                                    .detail(new Fields().put("found", found)));
                        }
                        return true;
                    },
                    (draft, earlier) -> true);
        }
    }

    private RefusedException alreadyLive() {
        return new RefusedException(
                Reason.CONFLICT,
                "The book is already live at " + target.store.location()
                        + ", so the move cannot be undone. Run it again to finish it.");
    }
}
