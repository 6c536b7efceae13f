package dev.counterfoil.store.sql.engine.mysql;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.sql.admin.Invitations;
import dev.counterfoil.store.sql.admin.Privileges;
import dev.counterfoil.store.sql.admin.Schema;
import dev.counterfoil.store.sql.connection.SqlFailures;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.RandomPasswords;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Sha256;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.JdbiException;

/**
 * An expired password can still be changed by its holder, so expiry cannot end an invitation. Instead the ticket may do
 * one thing only: call a procedure of its name, which checks the date, sets the password and takes that right away.
 */
record MySqlInvitations(SqlSession sql, MySqlGrants grants) implements Invitations {
    /** An account has no room for notes, so a ticket's name holds a hash of its login, its end, and a random part. */
    private static final Pattern TICKET = Pattern.compile("(cf_invite_\\p{XDigit}{8}_)(\\p{XDigit}{8})\\p{XDigit}{5}");

    private static final String EXPIRED = "45001";
    private static final int NOT_ALLOWED_TO_KILL = 1095;
    private static final int NO_SUCH_CONNECTION = 1094;

    @Override
    public Map<String, Instant> open() {
        Map<String, String> logins = new HashMap<>();
        grants.logins().forEach(login -> logins.put(prefix(login), login));
        Map<String, Instant> open = new HashMap<>();
        for (String name : unusedTickets()) {
            Matcher ticket = TICKET.matcher(name);
            if (ticket.matches() && logins.containsKey(ticket.group(1))) {
                open.put(logins.get(ticket.group(1)), Instant.ofEpochSecond(Long.parseLong(ticket.group(2), 16)));
            }
        }
        return open;
    }

    @Override
    public boolean wasInvited(String login) {
        String prefix = prefix(login);
        return grants.logins().stream().anyMatch(name -> name.startsWith(prefix));
    }

    @Override
    public Logins.Ticket invite(String login, boolean exists, Role role, Instant expires) {
        // MariaDB may read the name of a login in its own character set, and then never finds it.
        if (grants.inspector().mariaDb() && !login.matches("\\p{ASCII}+")) {
            throw InvalidInputException.because("invitation.name-ascii", login);
        }
        String ticket = prefix(login)
                + Long.toHexString(expires.getEpochSecond())
                + UUID.randomUUID().toString().substring(0, 5);
        String password = RandomPasswords.next();
        String unknown = " IDENTIFIED BY '" + RandomPasswords.next() + "' ACCOUNT LOCK";
        Deque<String> script = new ArrayDeque<>();
        if (!exists) {
            script.add("CREATE USER " + account(login) + unknown);
        } else if (!grants.roles().containsKey(login)) {
            script.add("ALTER USER " + account(login) + unknown);
        }
        script.add("CREATE USER " + account(ticket) + " IDENTIFIED BY '" + password + "'");
        if (exists) {
            script.addAll(withdrawing(login));
            script.addAll(grants.revocations(login));
        }
        Schema.TABLES.forEach(table -> script.add(Privileges.grant(role, table, table, account(login))));
        script.add(procedure(login, ticket, expires));
        script.add("GRANT EXECUTE ON PROCEDURE " + ticket + " TO " + account(ticket));
        // None of these can be rolled back, so what is left after a refusal is what the administrator must run.
        while (!script.isEmpty() && runIfAllowed(script.element())) {
            script.remove();
        }
        return new Logins.Ticket(
                login,
                ticket,
                password,
                expires,
                script.isEmpty()
                        ? null
                        : "USE " + sql.quote(sql.text("SELECT DATABASE()")) + ";\nDELIMITER //\n"
                                + String.join("//\n", script) + "//\nDELIMITER ;");
    }

    /** With backslashes switched off, doubling the quotes keeps any password a literal. */
    private String procedure(String login, String ticket, Instant expires) {
        return """
                CREATE PROCEDURE %1$s(chosen TEXT CHARACTER SET utf8mb4) SQL SECURITY DEFINER BEGIN
                  IF UTC_TIMESTAMP() > '%2$s' THEN SIGNAL SQLSTATE '%3$s'; END IF;
                  SET SESSION sql_mode = 'NO_BACKSLASH_ESCAPES';
                  SET @counterfoil = CONCAT('ALTER USER %4$s IDENTIFIED BY ''', REPLACE(chosen, '''', ''''''), ''' ACCOUNT UNLOCK');
                  PREPARE counterfoil FROM @counterfoil;
                  EXECUTE counterfoil;
                  SET @counterfoil = NULL;
                  REVOKE EXECUTE ON PROCEDURE %1$s FROM %5$s;
                  ALTER USER %5$s IDENTIFIED BY '%6$s';
                END""".formatted(
                        ticket,
                        LocalDateTime.ofInstant(expires, ZoneOffset.UTC),
                        EXPIRED,
                        account(login),
                        account(ticket),
                        RandomPasswords.next());
    }

    @Override
    public void checkTicket(String login) {
        String ticket = grants.ownLogin();
        // Only an unused ticket sees its procedure.
        if (!ticket.startsWith(prefix(login))
                || !sql.exists("SELECT 1 FROM information_schema.ROUTINES WHERE ROUTINE_NAME = ?", ticket)) {
            throw Invitations.used();
        }
    }

    @Override
    public void accept(String login, String password) {
        String ticket = grants.ownLogin();
        // Two who open one invitation at once have both logged in.
        if (!sql.exists("SELECT 1 FROM DUAL WHERE GET_LOCK(?, 5) = 1", ticket)) {
            throw Invitations.used();
        }
        try {
            checkTicket(login);
            sql.update("CALL " + sql.quote(ticket) + "(?)", password);
        } catch (JdbiException e) {
            if (SqlFailures.findSqlError(e)
                    .filter(error -> EXPIRED.equals(error.getSQLState()))
                    .isPresent()) {
                throw CONFLICT.because("invitation.expired-on-server");
            }
            throw e;
        } finally {
            sql.text("SELECT RELEASE_LOCK(?)", ticket);
        }
    }

    @Override
    public void admitOrShutOut(String login) {
        boolean hasRole = grants.roles().containsKey(login);
        boolean invited = wasInvited(login);
        if (invited) {
            runIfAllowed("ALTER USER " + account(login) + (hasRole ? " ACCOUNT UNLOCK" : " ACCOUNT LOCK"));
        }
        if (!hasRole) {
            withdrawing(login).forEach(this::runIfAllowed);
            sql.texts("SELECT ID FROM information_schema.PROCESSLIST WHERE USER = ? AND DB = DATABASE()", login)
                    .forEach(connection -> runIfAllowed("KILL " + connection));
        }
    }

    /** Returns the statements that end a login's unused invitations. */
    private List<String> withdrawing(String login) {
        return unusedTickets().stream()
                .filter(ticket -> ticket.startsWith(prefix(login)))
                .flatMap(ticket -> Stream.of(
                        "ALTER USER " + account(ticket) + " ACCOUNT LOCK",
                        "REVOKE EXECUTE ON PROCEDURE " + sql.quote(ticket) + " FROM " + account(ticket)))
                .toList();
    }

    private List<String> unusedTickets() {
        String query = "SELECT User FROM mysql.procs_priv WHERE Db = DATABASE() AND User = Routine_name";
        return sql.accepts(query) ? sql.texts(query) : List.of();
    }

    @Override
    public void letAdminsInvite() {
        throw CONFLICT.because("invitation.postgres-only");
    }

    @Override
    public Optional<String> createDatabase(String name) {
        String statement = "CREATE DATABASE " + sql.quote(name) + " CHARACTER SET utf8mb4";
        if (runIfAllowed(statement)) {
            return Optional.empty();
        }
        String own = sql.text("SELECT CURRENT_USER()");
        return Optional.of(statement + ";\nGRANT ALL ON " + sql.quote(name) + ".* TO "
                + grants.account(grants.ownLogin(), own.substring(own.lastIndexOf('@') + 1)) + " WITH GRANT OPTION;");
    }

    private boolean runIfAllowed(String statement) {
        try {
            return sql.execute(statement);
        } catch (JdbiException e) {
            int code =
                    SqlFailures.findSqlError(e).map(SQLException::getErrorCode).orElse(0);
            if (sql.isDenied(e) || code == NOT_ALLOWED_TO_KILL || code == NO_SUCH_CONNECTION) {
                return false;
            }
            throw e;
        }
    }

    private String account(String login) {
        return grants.account(login, "%");
    }

    private static String prefix(String login) {
        return "cf_invite_" + Sha256.hex(login).substring(0, 8) + "_";
    }
}
