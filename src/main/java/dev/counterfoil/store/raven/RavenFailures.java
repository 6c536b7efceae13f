package dev.counterfoil.store.raven;

import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.UnavailableException.Reason.INSECURE;
import static dev.counterfoil.model.UnavailableException.Reason.INTERRUPTED;
import static dev.counterfoil.model.UnavailableException.Reason.LOGIN_FAILED;
import static dev.counterfoil.model.UnavailableException.Reason.NOT_SET_UP;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.model.UnavailableException.Reason;
import dev.counterfoil.store.Causes;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.StoreFailure.Kind;
import java.io.IOException;
import java.net.ConnectException;
import java.security.cert.CertificateException;
import java.util.Objects;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLPeerUnverifiedException;
import net.ravendb.client.exceptions.AllTopologyNodesDownException;
import net.ravendb.client.exceptions.ConcurrencyException;
import net.ravendb.client.exceptions.TimeoutException;
import net.ravendb.client.exceptions.cluster.NodeIsPassiveException;
import net.ravendb.client.exceptions.database.DatabaseDisabledException;
import net.ravendb.client.exceptions.database.DatabaseDoesNotExistException;
import net.ravendb.client.exceptions.security.AuthorizationException;

/** Turns the RavenDB client's exceptions into those of the store seam. */
public final class RavenFailures {
    private RavenFailures() {}

    static RuntimeException ofRequest(Exception e, RavenUrl address) {
        if (restoreInterrupt(e)) {
            return interrupted(e);
        }
        // A server is passive until it is given its first database.
        if (Causes.include(e, DatabaseDoesNotExistException.class) || Causes.include(e, NodeIsPassiveException.class)) {
            return NOT_SET_UP.because(Message.of("raven.no-database", address.server(), address.database()), e);
        }
        if (Causes.include(e, AuthorizationException.class)) {
            return LOGIN_FAILED.because(Message.of("raven.access-refused", address.server(), address.database()), e);
        }
        if (Causes.include(e, DatabaseDisabledException.class) && summary(e).contains("unloaded and locked")) {
            return new StoreFailure(Kind.BUSY, Message.of("raven.loading", address.database()), e);
        }

        if (Causes.include(e, SSLPeerUnverifiedException.class)) {
            return INSECURE.because(Message.of("database.certificate-name", address.server()), e);
        }
        if (Causes.include(e, CertificateException.class)) {
            return INSECURE.because(Message.of("raven.certificate-untrusted", address.server()), e);
        }
        if (Causes.of(e).anyMatch(RavenFailures::isPlainAnswer)) {
            return INSECURE.because(Message.of("raven.plain-server", address.server()), e);
        }
        if (Causes.include(e, SSLHandshakeException.class)) {
            return INSECURE.because(Message.of("raven.no-tls", address.server(), summary(e)), e);
        }
        if (Causes.include(e, IOException.class)
                || Causes.include(e, TimeoutException.class)
                || Causes.include(e, AllTopologyNodesDownException.class)) {
            return new StoreFailure(Kind.UNREACHABLE, Message.of("raven.nothing-answers", address.server()), e);
        }
        // A node that is starting, or has lost its leader, answers with errors for a while.
        return new StoreFailure(Kind.UNREACHABLE, Message.of("raven.failed", address.server(), summary(e)), e);
    }

    static RuntimeException ofCommit(RuntimeException e, RavenUrl address) {
        if (e instanceof ConcurrencyException conflict) {
            return "".equals(conflict.getExpectedChangeVector()) ? duplicate() : changedMeanwhile();
        }
        if (Causes.include(e, AuthorizationException.class)) {
            return NOT_ALLOWED.because("raven.may-not-write", address.database());
        }
        if (Causes.include(e, ConnectException.class) || Causes.include(e, DatabaseDoesNotExistException.class)) {
            return ofRequest(e, address);
        }
        restoreInterrupt(e);
        return new StoreFailure(
                Kind.COMMIT_UNKNOWN, Message.of("raven.commit-unconfirmed", address.server(), summary(e)), e);
    }

    public static StoreFailure changedMeanwhile() {
        return new StoreFailure(Kind.BUSY, Message.of("database.busy"), null);
    }

    public static StoreFailure duplicate() {
        return new StoreFailure(Kind.DUPLICATE, Message.of("database.duplicate"), null);
    }

    public static UnavailableException interrupted(Exception e) {
        return INTERRUPTED.because(Message.of("database.interrupted"), e);
    }

    public static boolean isNotSetUp(UnavailableException e) {
        return e.reason() == Reason.NOT_SET_UP;
    }

    /** Java gives an answer that is not TLS no type of its own. */
    private static boolean isPlainAnswer(Throwable failure) {
        return failure instanceof SSLException
                && String.valueOf(failure.getMessage()).matches("(?i).*unrecognized (SSL message|record).*");
    }

    private static boolean restoreInterrupt(Exception e) {
        boolean interrupted = Causes.include(e, InterruptedException.class);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return interrupted;
    }

    /** Returns the first line of the message; the rest is the server's stack trace. */
    private static String summary(Exception e) {
        return Objects.toString(e.getMessage(), "")
                .lines()
                .findFirst()
                .orElse(e.getClass().getSimpleName());
    }
}
