package dev.counterfoil.values;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The people of a book on PostgreSQL, MariaDB or MySQL, and the invitations by which they get a login. */
public interface Logins {
    /** How long an invitation can be accepted. */
    Duration INVITATION_LIFE = Duration.ofDays(7);

    /**
     * Someone who has a role.
     *
     * @param invitedUntil when their unused invitation ends or ended, or null if they have none
     */
    record Person(String login, Role role, @Nullable Instant invitedUntil) {}

    /**
     * The one-time login of an invitation, with which its holder {@linkplain #accept sets the password} of their own.
     *
     * @param login the login that is invited
     * @param name the one-time login
     * @param password the one-time login's password
     * @param sqlToRun null if all is done; otherwise the script that the server's administrator must run first
     */
    record Ticket(
            String login,
            String name,
            String password,
            Instant expires,
            @Nullable String sqlToRun) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** Returns everyone who has a role, in the order of their logins. */
    List<Person> people();

    /**
     * Makes a login with a role. Inviting someone again withdraws their earlier invitation, and is how they get a new
     * password. A login that was not made by an invitation is refused.
     */
    Ticket invite(String login, Role role);

    /** On a book that was opened with a ticket's name and password: refuses as {@link #accept} would. */
    void checkTicket(String login);

    /** On such a book: sets the invited login's password, and ends the ticket. */
    void accept(String login, String password);

    /** On PostgreSQL, as the tables' owner: lets every admin invite, also one who may not otherwise create logins. */
    void letAdminsInvite();

    /** Makes another database on this server, or returns the SQL with which the server's administrator can. */
    Optional<String> createDatabase(String name);
}
