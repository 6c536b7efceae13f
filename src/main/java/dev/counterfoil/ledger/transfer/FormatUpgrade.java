package dev.counterfoil.ledger.transfer;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.BookFormat;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Role;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;

/** Takes a book from version 1 to version 2. Both have the same tables, so only the book's row changes. */
public record FormatUpgrade(BookAccess access, Committer committer) implements BookFormat {
    @Override
    public int version() {
        return access.read(Reading::book).version();
    }

    @Override
    public boolean upgrade(Runnable backup) {
        BookRow book = access.read(Reading::book);
        if (book.version() == Store.VERSION) {
            return false;
        }
        Preconditions.requireLive(book);
        if (!isAdmin()) {
            throw new RefusedException(RefusedException.Reason.NOT_ALLOWED, Message.of("book.upgrade-needs-admin"));
        }
        backup.run();
        new BookSetUp(access).swap(book, new BookRow(book.id(), book.status(), book.movedTo()));
        return true;
    }

    @Override
    public void upgradeWhenNeeded(Runnable backup) {
        committer.onUpgradeNeeded(() -> isAdmin() && (upgrade(backup) || version() == Store.VERSION));
    }

    private boolean isAdmin() {
        return access.ask(Store::describe).role() == Role.ADMIN;
    }
}
