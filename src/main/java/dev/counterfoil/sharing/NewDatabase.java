package dev.counterfoil.sharing;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.values.Trouble;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.net.URL;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the database that a connection names, on a PostgreSQL, MariaDB or MySQL server that lacks it. */
public final class NewDatabase {
    private static final Pattern URL = Pattern.compile("(jdbc:(postgresql|mariadb|mysql)://[^/?]+/)([^/?]+)(\\?.*)?");

    private NewDatabase() {}

    /** Tells whether a failure to connect may mean that the database is missing. MySQL tells only those who could use it. */
    public static boolean mayBeMissing(SavedConnection connection, Throwable failure) {
        return URL.matcher(connection.url()).matches() && Trouble.DATABASE_UNSEEN.caused(failure);
    }

    /** Returns nothing once it is there, or the SQL for the server's administrator if the login may not. */
    public static Optional<String> createIfMissing(
            Workstation workstation, SavedConnection connection, @Nullable String password) {
        Matcher url = URL.matcher(connection.url());
        if (!url.matches()) {
            throw InvalidInputException.because("invitation.needs-server");
        }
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
        SavedConnection server = new SavedConnection(
                connection.name(),
                null,
                url.group(1)
                        + (url.group(2).equals("postgresql") ? "postgres" : "")
                        + Objects.toString(url.group(4), ""),
                connection.login(),
                connection.driverJar(),
                null,
                false);
        try (Book book = workstation.open(server, options)) {
            return book.logins().createDatabase(url.group(3));
        }
    }
}
