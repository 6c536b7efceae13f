package dev.counterfoil.store.sql.connection;

import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.UnavailableException.Reason.DAMAGED;
import static dev.counterfoil.model.UnavailableException.Reason.FAILED;
import static dev.counterfoil.model.UnavailableException.Reason.INTERRUPTED;
import static dev.counterfoil.model.UnavailableException.Reason.LOGIN_FAILED;
import static dev.counterfoil.model.UnavailableException.Reason.NOT_SET_UP;
import static dev.counterfoil.model.UnavailableException.Reason.UNREACHABLE;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.network.Tls;
import dev.counterfoil.store.Causes;
import dev.counterfoil.store.Memory;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.values.Trouble;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.sql.BatchUpdateException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Turns drivers' exceptions, which quote URLs and bound values, into failures that can be shown and logged. */
public final class SqlFailures {

    private final @Nullable JdbcUrl url;
    private final Object location;
    private final List<String> secrets;

    /** There is no URL for a data source that has never answered. */
    SqlFailures(@Nullable JdbcUrl url, List<String> secrets) {
        this.url = url;
        this.location = url == null ? Message.of("database.the-data-source") : url.location();
        this.secrets = secrets;
    }

    public static Optional<SQLException> findSqlError(Throwable failure) {
        return findCause(failure, SQLException.class)
                .map(error -> error instanceof BatchUpdateException && error.getNextException() != null
                        ? error.getNextException()
                        : error);
    }

    private static <T extends Throwable> Optional<T> findCause(Throwable failure, Class<T> type) {
        return Causes.of(failure).filter(type::isInstance).map(type::cast).findFirst();
    }

    public static UnavailableException notSetUp(Object location) {
        return NOT_SET_UP.because("database.not-set-up", location);
    }

    public static UnavailableException damaged(Object location) {
        return DAMAGED.because("database.damaged", location);
    }

    static StoreFailure poolExhausted() {
        return new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.pool-exhausted"), null);
    }

    public static UnavailableException interrupted() {
        return INTERRUPTED.because(Message.of("database.interrupted").nothingTaken());
    }

    public static UnavailableException closed() {
        return FAILED.because("database.closed");
    }

    /** Explains a failure after which nothing was written. */
    public RuntimeException of(SqlProblem problem, Throwable failure) {
        SQLException cause = bare(failure);
        if (Memory.ranOut(failure)) {
            return Memory.nothingTaken(cause);
        }
        if (findSqlError(failure)
                .flatMap(error -> findCause(error, InterruptedException.class))
                .isPresent()) {
            // H2 reports an interrupt that meets one of its own waits as a general error.
            Thread.currentThread().interrupt();
            return interrupted();
        }
        return switch (problem) {
            case TIMEOUT, CONFLICT -> new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.busy"), cause);
            case IN_USE -> new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.in-use", location), cause);
            case DUPLICATE -> new StoreFailure(StoreFailure.Kind.DUPLICATE, Message.of("database.duplicate"), cause);
            case DISCONNECTED -> new StoreFailure(StoreFailure.Kind.UNREACHABLE, whyUnreachable(failure), cause);
            case MISSING_TABLE -> notSetUp(location);
            case DAMAGED -> damaged(location);
            case NOT_ALLOWED ->
                NOT_ALLOWED.because(
                        detail(failure).contains("counterfoil_")
                                ? Message.of("database.role-too-low")
                                : Message.of("database.not-allowed", detail(failure))
                                        .marked(Trouble.DATABASE_UNSEEN));
            case READ_ONLY -> NOT_ALLOWED.because("database.read-only", location);
            case LOGIN_FAILED -> LOGIN_FAILED.because(whyNotLetIn(failure), cause);
            case MISSING_DATABASE ->
                UNREACHABLE.because(
                        Message.of("database.no-such-database", location).marked(Trouble.DATABASE_UNSEEN), cause);
            case SPOILED, ALREADY_EXISTS, OTHER ->
                FAILED.because(Message.of("database.failed", location, detail(failure)), cause);
        };
    }

    /** Explains a connection that could not be made. What waiting cannot cure is not a {@link StoreFailure}. */
    RuntimeException ofConnecting(SqlProblem problem, Throwable failure) {
        if (Causes.include(failure, UnknownHostException.class)) {
            return unavailable(
                    UnavailableException.Reason.UNREACHABLE,
                    findSharer().map(SqlFailures::silent).orElse(Message.of("database.unknown-host", location)),
                    failure);
        }
        if (Causes.include(failure, SSLException.class)
                || (problem != SqlProblem.LOGIN_FAILED
                        && words(failure).matches("(?i).*\\b(SSL|TLS|hostnameverifier|certificates)\\b.*"))) {
            if (Causes.include(failure, SocketTimeoutException.class)) {
                return unavailable(UnavailableException.Reason.UNREACHABLE, whyUnreachable(failure), failure);
            }
            // What an invitation trusts is not the colleague's to choose, and its host may come back.
            return findSharer().isPresent()
                    ? unavailable(UnavailableException.Reason.UNREACHABLE, whyInsecure(failure), failure)
                    : unavailable(UnavailableException.Reason.INSECURE, withWaysOn(whyInsecure(failure)), failure);
        }
        // Nothing of a user's has been sent yet, so the server's words are kept whole.
        return problem == SqlProblem.OTHER && !Memory.ranOut(failure)
                ? unavailable(
                        UnavailableException.Reason.FAILED,
                        Message.of("database.failed", location, words(failure)),
                        failure)
                : of(problem, failure);
    }

    private static UnavailableException unavailable(
            UnavailableException.Reason reason, Message why, Throwable failure) {
        return new UnavailableException(reason, why, bare(failure));
    }

    private Message withWaysOn(Message why) {
        if (url == null || !Tls.hasModes(url.text())) {
            return why;
        }
        return Message.of(
                "database.tls-ways",
                why,
                Tls.VERIFIED.parameter(url.text()) + "&" + Tls.trusting(url.text(), "FILE"),
                Tls.UNVERIFIED.parameter(url.text()),
                Tls.OFF.parameter(url.text()));
    }

    StoreFailure commitUnknown(Throwable failure) {
        return new StoreFailure(
                StoreFailure.Kind.COMMIT_UNKNOWN,
                Message.of("database.commit-unconfirmed", detail(failure)),
                bare(failure));
    }

    /** Returns the name of the computer that shares the book, which the URL of an invitation carries. */
    private Optional<String> findSharer() {
        return url == null ? Optional.empty() : url.findParameter('?', "sharedBy");
    }

    private static Message silent(String sharer) {
        return Message.of("database.sharer-silent", sharer).marked(Trouble.SHARER_SILENT);
    }

    /** The servers give these causes no state of their own. */
    private Message whyNotLetIn(Throwable failure) {
        String detail = detail(failure);
        Object server = findSharer().map(Object.class::cast).orElse(location);
        if (detail.contains("pg_hba.conf")) {
            return Message.of("database.not-let-in", server).marked(Trouble.NETWORK_BARRED);
        }
        return detail.matches("(?i).*(not permitted to log in|account is locked).*")
                ? Message.of("database.login-barred", server).marked(Trouble.LOGIN_BARRED)
                : Message.of("database.login-failed", server).marked(Trouble.WRONG_PASSWORD);
    }

    private Message whyInsecure(Throwable failure) {
        String detail = detail(failure);
        // MariaDB's driver lets the handshake pass, and only says so afterwards.
        boolean untrusted = detail.contains("Self signed certificates")
                || Causes.include(failure, CertificateException.class)
                || Causes.include(failure, CertPathValidatorException.class);
        Optional<String> sharer = findSharer();
        if (sharer.isPresent() && (untrusted || detail.contains("does not support SSL"))) {
            return Message.of("database.other-server", sharer.get());
        }
        Optional<Message> advice =
                Optional.ofNullable(url).flatMap(known -> known.engine().findTlsAdvice(known.location(), detail));
        if (advice.isPresent()) {
            return advice.get();
        }
        // The drivers give a wrong name no type or code of its own.
        if (detail.matches("(?i).*host ?name.*")) {
            return Message.of("database.certificate-name", location);
        }
        if (Causes.include(failure, CertificateExpiredException.class)
                || Causes.include(failure, CertificateNotYetValidException.class)) {
            return Message.of("database.certificate-dates", location);
        }
        return untrusted
                ? Message.of("database.certificate-untrusted", location)
                : Message.of("database.no-tls", location, detail);
    }

    private Message whyUnreachable(Throwable failure) {
        Optional<String> sharer = findSharer();
        if (sharer.isPresent()) {
            return silent(sharer.get());
        }
        if (Causes.include(failure, ConnectException.class)) {
            return Message.of("database.nothing-answers", location);
        }
        if (Causes.include(failure, SocketTimeoutException.class)) {
            return Message.of("database.no-answer-in-time", location);
        }
        return Message.of("database.connection-failed", location, detail(failure));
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

    /** Errors about data and constraints quote the data, so their words are cut where that could begin. */
    private String detail(Throwable failure) {
        String words = words(failure);
        return findSqlError(failure)
                .filter(error -> error.getMessage() != null
                        && Objects.toString(error.getSQLState(), "").matches("2[23]..."))
                .map(error -> (words.replaceFirst("[^\\p{L} ,-].*", "") + " (" + codes(error) + ")").replace("  ", " "))
                .orElse(words);
    }

    private String words(Throwable failure) {
        SQLException error = findSqlError(failure).orElse(null);
        if (error == null) {
            return failure.getClass().getSimpleName();
        }
        if (error.getMessage() == null) {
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
