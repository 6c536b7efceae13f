package dev.counterfoil.ledger.transfer;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RandomIds;
import dev.counterfoil.model.Check;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Engine;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import java.util.Optional;

/** The state of the book as a whole, and setting a database up. */
public final class BookSetUp {
    private final BookAccess access;

    public BookSetUp(BookAccess access) {
        this.access = access;
    }

    public Database describe() {
        Server server = access.ask(Store::describe);
        BookRow book = findBook().orElse(null);
        Database.Status status = book == null
                ? Database.Status.NOT_SET_UP
                : switch (book.status()) {
                    case LIVE -> Database.Status.LIVE;
                    case FILLING -> Database.Status.NOT_SET_UP;
                    case MOVING, RETURNING -> Database.Status.MOVING;
                    case MOVED -> Database.Status.MOVED;
                    case TRIAL -> Database.Status.TRIAL;
                };
        return new Database(
                server.engine(),
                server.version(),
                access.location(),
                server.login(),
                server.role(),
                server.managesUsers(),
                status,
                book == null ? null : book.movedTo());
    }

    public boolean init() {
        BookRow book = findBook().orElse(null);
        if (book != null && book.status() != BookRow.Status.FILLING) {
            Preconditions.requireLive(book);
            return false;
        }
        BookRow live = new BookRow(RandomIds.newKey(), BookRow.Status.LIVE, null);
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
        return access.ask(Store::findBook);
    }

    void create(BookRow book) {
        Engine engine = access.ask(Store::describe).engine();
        if (!engine.isTested()) {
            for (Check check : access.ask(Store::diagnose)) {
                if (check.outcome() == Check.Outcome.FAILED) {
                    throw new RefusedException(
                            RefusedException.Reason.CONFLICT,
                            Message.of("book.untested-engine", engine.title(), check.name(), check.description()));
                }
            }
        }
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
                throw new RefusedException(
                        RefusedException.Reason.CONFLICT, Message.of("book.contested", access.location()));
            }
            transaction.save(replacement);
            return true;
        });
    }
}
