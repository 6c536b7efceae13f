package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Engine;
import java.util.Optional;

/** The state of the book as a whole, and setting a database up. */
public record BookSetUp(BookAccess access) {

    public Database describe() {
        Server server = access.ask(Store::describe);
        BookRow book = null;
        Database.Status status;
        try {
            book = findBook().orElse(null);
            status = book == null ? Database.Status.NOT_SET_UP : status(book);
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NOT_ALLOWED) {
                throw refusal;
            }
            // The counters of other programs are still there to be looked at.
            status = Database.Status.NO_ACCESS;
        }
        return new Database(
                server.engine(),
                server.version(),
                access.location(),
                server.login(),
                server.role(),
                server.managesUsers(),
                status,
                book == null ? null : book.movedTo(),
                book == null ? Database.NEWEST_FORMAT : book.version());
    }

    private static Database.Status status(BookRow book) {
        return switch (book.status()) {
            case LIVE -> Database.Status.LIVE;
            case FILLING -> Database.Status.NOT_SET_UP;
            case MOVING, RETURNING -> Database.Status.MOVING;
            case MOVED -> Database.Status.MOVED;
            case TRIAL -> Database.Status.TRIAL;
        };
    }

    public boolean init(boolean evenIfPublished) {
        BookRow book = findBook().orElse(null);
        if (book != null && book.status() != BookRow.Status.FILLING) {
            Preconditions.requireLive(book);
            access.upgrade.run();
            return false;
        }
        BookRow live = new BookRow(BookId.forRow(BookId.fresh()), BookRow.Status.LIVE, null);
        if (book == null) {
            requireFit(evenIfPublished);
            create(live);
        } else {
            // The remains of a restore or move: disown them first, so that one still running cannot go live.
            BookRow mine = new BookRow(live.id(), BookRow.Status.FILLING, null);
            swap(book, mine);
            removeCounters();
            swap(mine, live);
        }
        return true;
    }

    Optional<BookRow> findBook() {
        return access.ask(Store::findBook);
    }

    /** Refuses a database that should get no book, before anything is done to it or to a book that is bound for it. */
    void requireFit(boolean evenIfPublished) {
        access.tell(store -> store.requireFit(evenIfPublished));
        Engine engine = access.ask(Store::describe).engine();
        if (!engine.isTested()) {
            for (Check check : access.ask(Store::diagnose)) {
                if (check.outcome() == Check.Outcome.FAILED) {
                    throw CONFLICT.because("book.untested-engine", engine.title(), check.name(), check.description());
                }
            }
        }
    }

    void create(BookRow book) {
        access.tell(store -> store.setUp(book));
    }

    void removeCounters() {
        access.tell(Store::removeCounters);
    }

    /** Replaces the book's row, unless someone else has meanwhile. */
    void swap(BookRow expected, BookRow replacement) {
        access.repeatable(transaction -> {
            BookRow found = transaction.lockBook();
            if (!found.equals(expected) && !found.equals(replacement)) {
                throw CONFLICT.because("book.contested", access.location());
            }
            transaction.save(replacement);
            return true;
        });
    }
}
