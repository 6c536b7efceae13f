package dev.counterfoil.store.sql;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Turns drivers' exceptions, which quote URLs and bound values, into failures that can be shown and logged. */
final class Failures {
    private final String location;
    private final List<String> secrets;

    Failures(String location, List<String> secrets) {
        this.location = location;
        this.secrets = secrets;
    }

    static Optional<SQLException> findSqlError(Throwable failure) {
        return findCause(failure, SQLException.class)
                .map(error -> error instanceof BatchUpdateException && error.getNextException() != null
                        ? error.getNextException()
                        : error);
    }

    private static <T extends Throwable> Optional<T> findCause(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    static UnavailableException notSetUp(String location) {
        return new UnavailableException(
                UnavailableException.Reason.NOT_SET_UP,
                "Counterfoil is not set up in " + location + ". Check the address, or set it up with init.");
    }

    static UnavailableException damaged(String location) {
        return new UnavailableException(
                UnavailableException.Reason.DAMAGED,
                "The database " + location + " is damaged, or is not a database. Keep its file, and restore a backup"
                        + " into a new database.");
    }

    static UnavailableException interrupted() {
        return new UnavailableException(UnavailableException.Reason.INTERRUPTED, "The call was interrupted.");
    }

    static UnavailableException closed() {
        return new UnavailableException(UnavailableException.Reason.FAILED, "This book has been closed.");
    }

    /** Explains a failure after which nothing was written. */
    RuntimeException of(Problem problem, Throwable failure) {
        SQLException cause = bare(failure);
        return switch (problem) {
            case TIMEOUT, CONFLICT ->
                new StoreFailure(StoreFailure.Kind.BUSY, "Another transaction is holding the counter.", cause);
            case IN_USE ->
                new StoreFailure(StoreFailure.Kind.BUSY, "Another program has " + location + " open.", cause);
            case DUPLICATE ->
                new StoreFailure(StoreFailure.Kind.DUPLICATE, "The name, number or key is already there.", cause);
            case DISCONNECTED -> new StoreFailure(StoreFailure.Kind.UNREACHABLE, whyUnreachable(failure), cause);
            case MISSING_TABLE -> notSetUp(location);
            case DAMAGED -> damaged(location);
            case NOT_ALLOWED ->
                new RefusedException(
                        RefusedException.Reason.NOT_ALLOWED,
                        "This database login is not allowed to do that: " + detail(failure));
            case READ_ONLY ->
                new RefusedException(
                        RefusedException.Reason.NOT_ALLOWED, "The database " + location + " is read-only here.");
            case LOGIN_FAILED ->
                new UnavailableException(
                        UnavailableException.Reason.LOGIN_FAILED,
                        "The login or password was not accepted by " + location + ".",
                        cause);
            case MISSING_DATABASE ->
                new UnavailableException(
                        UnavailableException.Reason.UNREACHABLE,
                        "The server has no such database: " + location + ". Check its name.",
                        cause);
            case SPOILED, ALREADY_EXISTS, OTHER ->
                new UnavailableException(
                        UnavailableException.Reason.FAILED,
                        "The database " + location + " reported: " + detail(failure),
                        cause);
        };
    }

    /** Explains a connection that could not be made. What waiting cannot cure is not a {@link StoreFailure}. */
    RuntimeException ofConnecting(Problem problem, Throwable failure) {
        String message;
        if (findCause(failure, UnknownHostException.class).isPresent()) {
            message = "Unknown host in " + location + ". Check the server's name and the network.";
        } else if (findCause(failure, SSLException.class).isPresent()
                || (problem != Problem.LOGIN_FAILED && detail(failure).matches("(?i).*\\b(SSL|TLS)\\b.*"))) {
            message = "No secure (TLS) connection could be made to " + location + ": " + detail(failure);
        } else {
            return of(problem, failure);
        }
        return new UnavailableException(UnavailableException.Reason.UNREACHABLE, message, bare(failure));
    }

    StoreFailure commitUnknown(Throwable failure) {
        return new StoreFailure(
                StoreFailure.Kind.COMMIT_UNKNOWN, "The commit was not confirmed: " + detail(failure), bare(failure));
    }

    private String whyUnreachable(Throwable failure) {
        if (findCause(failure, ConnectException.class).isPresent()) {
            return "Nothing answers at " + location + ". Check the host and port, and that the server is running.";
        }
        if (findCause(failure, SocketTimeoutException.class).isPresent()) {
            return "The database " + location + " did not answer in time.";
        }
        return "The connection to " + location + " failed: " + detail(failure);
    }

    /** Returns an exception with only the codes of the original. */
    static SQLException bare(Throwable failure) {
        SQLException error = findSqlError(failure).orElseGet(SQLException::new);
        SQLException bare = new SQLException(codes(error), error.getSQLState(), error.getErrorCode());
        bare.setStackTrace(error.getStackTrace());
        return bare;
    }

    private static String codes(SQLException error) {
        return "SQL state " + error.getSQLState() + ", code " + error.getErrorCode();
    }

    private String detail(Throwable failure) {
        SQLException error = findSqlError(failure).orElse(null);
        if (error == null) {
            return failure.getClass().getSimpleName();
        }
        // Errors about data and constraints quote the data.
        if (error.getMessage() == null
                || Objects.toString(error.getSQLState(), "").matches("2[23]...")) {
            return codes(error);
        }
        String text = error.getMessage();
        for (String secret : secrets) {
            text = text.replace(secret, "***");
        }
        return text.replaceFirst("(?s)(; SQL statement:|\\R).*", "")
                .replaceFirst("^(\\(conn=\\d+\\)|ERROR:|FATAL:) ", "");
    }
}
