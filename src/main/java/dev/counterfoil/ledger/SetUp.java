package dev.counterfoil.ledger;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Engine;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import java.util.Optional;

/** The state of the book as a whole, and setting a database up. */
public final class SetUp {
    private final Transactions transactions;

    SetUp(Transactions transactions) {
        this.transactions = transactions;
    }

    public Database describe() {
        Server server = transactions.ask(Store::describe);
        BookRow book = findBook().orElse(null);
        Database.Status status = book == null
                ? Database.Status.NOT_SET_UP
                : switch (book.status()) {
                    case LIVE -> Database.Status.LIVE;
                    case FILLING -> Database.Status.NOT_SET_UP;
                    case MOVING, RETURNING -> Database.Status.MOVING;
                    case MOVED -> Database.Status.MOVED;
                };
        return new Database(
                server.engine(),
                server.version(),
                transactions.store.location(),
                server.login(),
                server.role(),
                server.managesUsers(),
                status,
                book == null ? null : book.movedTo());
    }

    public boolean init() {
        BookRow book = findBook().orElse(null);
        if (book != null && book.status() != BookRow.Status.FILLING) {
            requireLive(book);
            return false;
        }
        BookRow live = new BookRow(Keys.newKey(), BookRow.Status.LIVE, null);
        if (book == null) {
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
        return transactions.ask(Store::findBook);
    }

    void create(BookRow book) {
        Engine engine = transactions.ask(Store::describe).engine();
        if (!engine.isTested()) {
            for (Check check : transactions.ask(Store::diagnose)) {
                if (check.outcome() == Check.Outcome.FAILED) {
                    throw new RefusedException(
                            RefusedException.Reason.CONFLICT,
                            "Counterfoil is not tested against " + engine.title()
                                    + ", and this database failed the check of " + check.name() + ": " + check.message()
                                    + " Nothing was set up.");
                }
            }
        }
        transactions.ask(store -> {
            store.setUp(book);
            return true;
        });
    }

    void removeCounters() {
        transactions.ask(store -> {
            store.removeCounters();
            return true;
        });
    }

    /** Replaces the book's row, unless someone else has meanwhile. */
    void swap(BookRow expected, BookRow replacement) {
        transactions.repeatable(transaction -> {
            BookRow found = transaction.lockBook();
            if (!found.equals(expected) && !found.equals(replacement)) {
                throw new RefusedException(
                        RefusedException.Reason.CONFLICT,
                        "Someone else is setting up, restoring or moving the book at " + transactions.store.location()
                                + ".");
            }
            transaction.save(replacement);
            return true;
        });
    }

    static void requireFilled(BookRow book) {
        if (book.status() == BookRow.Status.FILLING) {
            throw new UnavailableException(
                    UnavailableException.Reason.NOT_SET_UP,
                    "A restore or move into this database has not finished. Run it again, or run init to start empty.");
        }
    }

    static void requireLive(BookRow book) {
        requireFilled(book);
        if (book.status() != BookRow.Status.LIVE) {
            throw new RefusedException(
                    RefusedException.Reason.RETIRED,
                    "This book " + (book.status() == BookRow.Status.MOVED ? "has moved" : "is moving") + " to "
                            + book.movedTo() + ".");
        }
    }
}
