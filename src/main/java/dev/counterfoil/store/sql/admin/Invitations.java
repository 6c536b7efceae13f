package dev.counterfoil.store.sql.admin;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.model.RefusedException;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * One engine's way to make logins by invitation. Each invitation has a login of its own, its ticket, so that the server
 * itself holds it to one use and to its date. Tickets stay afterwards, and mark the logins that were made this way.
 */
public interface Invitations {
    /** Returns the logins that have an unused invitation, each with its end. */
    Map<String, Instant> open();

    boolean wasInvited(String login);

    /** Makes the login unless it exists, its ticket and its role; or returns the script for what this login may not do. */
    Logins.Ticket invite(String login, boolean exists, Role role, Instant expires);

    /** As {@link Logins#checkTicket}. */
    void checkTicket(String login);

    /** As {@link Logins#accept}. */
    void accept(String login, String password);

    /**
     * Follows a change of role, as far as this login may. A login without a role loses its connections and its
     * invitation. One that was made by invitation can log in only while it has a role.
     */
    void admitOrShutOut(String login);

    void letAdminsInvite();

    /** As {@link Logins#createDatabase}. */
    Optional<String> createDatabase(String name);

    static RefusedException used() {
        return CONFLICT.because("invitation.used");
    }
}
