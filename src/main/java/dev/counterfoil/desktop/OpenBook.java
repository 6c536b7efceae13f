package dev.counterfoil.desktop;

import static dev.counterfoil.model.UnavailableException.Reason.NOT_SET_UP;

import dev.counterfoil.desktop.common.DatabaseSnapshot;
import dev.counterfoil.desktop.connect.PracticeData;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A book that has answered. */
record OpenBook(Book book, DatabaseSnapshot first) {
    static boolean needsPassword(Workstation workstation, SavedConnection connection) {
        return connection.login() != null && !connection.passwordSaved() && !workstation.isOwn(connection);
    }

    static OpenBook open(
            Workstation workstation, SavedConnection connection, @Nullable String password, Consumer<Message> notices) {
        if (workstation.hosted().isReachedBy(connection)) {
            new Host(workstation, System.getenv()).wake();
        }
        Book book = workstation.open(
                connection, Options.defaults().withPassword(password).withNotices(notices));
        try {
            DatabaseSnapshot first = DatabaseSnapshot.of(book);
            if (first.counters().isEmpty() && connection.equals(workstation.practice())) {
                PracticeData.fill(options -> workstation.open(connection, options));
                first = DatabaseSnapshot.of(book);
            }
            if (first.database().status() == Database.Status.NOT_SET_UP && workstation.isLocal(connection)) {
                throw NOT_SET_UP.because(Message.plain(connection.location()));
            }
            return new OpenBook(book, first);
        } catch (RuntimeException e) {
            book.close();
            throw e;
        }
    }
}
