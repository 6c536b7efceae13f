package dev.counterfoil.store.raven;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.model.UnavailableException.Reason;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.StoreFailure.Kind;
import java.io.IOException;
import java.net.ConnectException;
import java.util.Objects;
import javax.net.ssl.SSLHandshakeException;
import net.ravendb.client.exceptions.AllTopologyNodesDownException;
import net.ravendb.client.exceptions.ConcurrencyException;
import net.ravendb.client.exceptions.TimeoutException;
import net.ravendb.client.exceptions.cluster.NodeIsPassiveException;
import net.ravendb.client.exceptions.database.DatabaseDisabledException;
import net.ravendb.client.exceptions.database.DatabaseDoesNotExistException;
import net.ravendb.client.exceptions.security.AuthorizationException;

/** Turns the RavenDB client's exceptions into those of the store seam. */
final class Failures {
    private Failures() {}

    static RuntimeException ofRequest(Exception e, Address address) {
        if (restoreInterrupt(e)) {
            return interrupted(e);
        }
        // A server is passive until it is given its first database.
        if (has(e, DatabaseDoesNotExistException.class) || has(e, NodeIsPassiveException.class)) {
            return new UnavailableException(
                    Reason.NOT_SET_UP,
                    "RavenDB at " + address.server() + " has no database " + address.database()
                            + ". Check the name, or run init to create it.",
                    e);
        }
        if (has(e, AuthorizationException.class)) {
            return new UnavailableException(
                    Reason.LOGIN_FAILED,
                    "RavenDB at " + address.server() + " refused access to " + address.database()
                            + ". It needs a client certificate that it knows and that has the right to do this.",
                    e);
        }
        if (has(e, DatabaseDisabledException.class) && summary(e).contains("unloaded and locked")) {
            return new StoreFailure(Kind.BUSY, "RavenDB is loading the database " + address.database() + ".", e);
        }
        if (has(e, SSLHandshakeException.class)) {
            return new UnavailableException(
                    Reason.FAILED, "No secure connection to " + address.server() + ": " + summary(e), e);
        }
        if (has(e, IOException.class)
                || has(e, TimeoutException.class)
                || has(e, AllTopologyNodesDownException.class)) {
            return new StoreFailure(Kind.UNREACHABLE, "No RavenDB server answers at " + address.server() + ".", e);
        }
        // A node that is starting, or has lost its leader, answers with errors for a while.
        return new StoreFailure(Kind.UNREACHABLE, "RavenDB at " + address.server() + " failed: " + summary(e), e);
    }

    static RuntimeException ofCommit(RuntimeException e, Address address) {
        if (e instanceof ConcurrencyException conflict) {
            return "".equals(conflict.getExpectedChangeVector()) ? duplicate() : changedMeanwhile();
        }
        if (has(e, AuthorizationException.class)) {
            return new RefusedException(
                    RefusedException.Reason.NOT_ALLOWED,
                    "This client certificate may not write to " + address.database() + ".");
        }
        if (has(e, ConnectException.class) || has(e, DatabaseDoesNotExistException.class)) {
            return ofRequest(e, address);
        }
        restoreInterrupt(e);
        return new StoreFailure(
                Kind.COMMIT_UNKNOWN, "RavenDB at " + address.server() + " did not confirm the write: " + summary(e), e);
    }

    static StoreFailure changedMeanwhile() {
        return new StoreFailure(Kind.BUSY, "Another program changed the counter first.", null);
    }

    static StoreFailure duplicate() {
        return new StoreFailure(Kind.DUPLICATE, "The name, entry, number or request key is already there.", null);
    }

    static UnavailableException interrupted(Exception e) {
        return new UnavailableException(Reason.INTERRUPTED, "The call was interrupted.", e);
    }

    static boolean isNotSetUp(UnavailableException e) {
        return e.reason() == Reason.NOT_SET_UP;
    }

    private static boolean restoreInterrupt(Exception e) {
        boolean interrupted = has(e, InterruptedException.class);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return interrupted;
    }

    private static boolean has(Throwable e, Class<? extends Throwable> type) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (type.isInstance(cause)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first line of the message; the rest is the server's stack trace. */
    private static String summary(Exception e) {
        return Objects.toString(e.getMessage(), "")
                .lines()
                .findFirst()
                .orElse(e.getClass().getSimpleName());
    }
}
