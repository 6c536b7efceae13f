package dev.counterfoil.sharing;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Urls;
import dev.counterfoil.workstation.Workstation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes the database that a connection names, on a PostgreSQL, MariaDB or MySQL server that lacks it. */
public final class NewDatabase {

    private NewDatabase() {}

    /** Tells whether a failure to connect may mean that the database is missing. MySQL tells only those who could use it. */
    public static boolean mayBeMissing(SavedConnection connection, Throwable failure) {
        return findName(connection).isPresent() && Trouble.DATABASE_UNSEEN.caused(failure);
    }

    /** Returns nothing once it is there, or the SQL for the server's administrator if the login may not. */
    public static Optional<String> createIfMissing(
            Workstation workstation, SavedConnection connection, @Nullable String password) {
        String name = findName(connection).orElseThrow(() -> InvalidInputException.because("invitation.needs-server"));
        Options options = Options.defaults()
                .withPassword(
                        password != null
                                ? password
                                : workstation.findPassword(connection).orElse(null));
        try (Book book = workstation.open(connection, options)) {
            book.describe();
            return Optional.empty();
        } catch (CounterfoilException e) {
            if (!mayBeMissing(connection, e)) {
                throw e;
            }
        }
        try (Book book = workstation.open(connection.onServer(""), options)) {
            return book.logins().createDatabase(name);
        }
    }

    private static Optional<String> findName(SavedConnection connection) {
        return Urls.findDatabase(connection.url()).filter(name -> !name.isEmpty());
    }
}
