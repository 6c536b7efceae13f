package dev.counterfoil.ledger.commit;

import static dev.counterfoil.model.RefusedException.Reason.NEEDS_UPGRADE;

import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.sql.Connection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes a book of an earlier release to the newest format. All formats have the same tables and hashes, so only the
 * book's row changes: after a crash the book is wholly the one or the other.
 */
public final class Upgrade {
    private final BookAccess access;
    private volatile boolean done;

    /** By counter, the hash of the last entry that was let through. A book that has this entry is upgraded, whichever it is. */
    private final Map<Long, String> letThrough = new ConcurrentHashMap<>();

    /** Whether it was last done in a caller's transaction, which may yet roll back. */
    private volatile boolean provisional;

    Upgrade(BookAccess access) {
        this.access = access;
    }

    /** Refuses to store in an older book. One answer serves for good, unless the next thread may be led to another database. */
    void requireDone(Draft draft) {
        if (done) {
            return;
        }
        boolean known = draft.findRow()
                .filter(row -> row.hash().equals(letThrough.get(row.id())))
                .isPresent();
        if (!known && draft.store.book().version() < Database.NEWEST_FORMAT) {
            throw needed(Message.of("book.an-admin"));
        }
        letThrough.put(draft.state.id, draft.state.hash);
        done = access.store.servesAnyThread() && !provisional;
    }

    /**
     * Runs a write, and if that needs the upgrade, upgrades the book and runs it again.
     *
     * @param joined the connection of the caller's transaction, whose locks another could not wait out; or null
     */
    <T> T around(@Nullable Connection joined, Supplier<T> write) {
        try {
            return write.get();
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NEEDS_UPGRADE) {
                throw refusal;
            }
            run(joined);
            return write.get();
        }
    }

    /** Backs an older book up and upgrades it, or tells a login that may not whom to ask. */
    public void run() {
        run(null);
    }

    private synchronized void run(@Nullable Connection joined) {
        if (access.read(Reading::book).version() == Database.NEWEST_FORMAT) {
            return;
        }
        if (access.ask(Store::describe).role() != Role.ADMIN) {
            throw needed(admins());
        }
        Optional<String> backup =
                Optional.ofNullable(access.options.backupBeforeUpgrade()).map(Supplier::get);
        provisional = joined != null;
        if (joined == null) {
            access.repeatable(Upgrade::raise);
            backup.ifPresent(place -> access.options.notices().accept(Message.of("book.upgraded", place)));
        } else {
            access.tell(store -> store.join(joined, access.options.waitLimit(), Upgrade::raise));
        }
    }

    private static boolean raise(Writing transaction) {
        BookRow book = transaction.lockBook();
        if (book.version() < Database.NEWEST_FORMAT) {
            transaction.save(new BookRow(BookId.forRow(BookId.of(transaction, book)), book.status(), book.movedTo()));
        }
        return true;
    }

    private Message admins() {
        try {
            return access.ask(store -> store.users().list()).entrySet().stream()
                    .filter(user -> user.getValue() == Role.ADMIN)
                    .map(user -> Message.plain(user.getKey()))
                    .reduce((one, other) -> Message.of("text.either", one, other))
                    .orElse(Message.of("book.an-admin"));
        } catch (CounterfoilException notTold) {
            return Message.of("book.an-admin");
        }
    }

    private static RefusedException needed(Message whom) {
        return NEEDS_UPGRADE.because("book.needs-upgrade", whom);
    }
}
