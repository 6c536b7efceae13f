package dev.counterfoil.store.sql.engine.postgres;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;

import dev.counterfoil.store.sql.admin.Invitations;
import dev.counterfoil.store.sql.admin.Privileges;
import dev.counterfoil.store.sql.admin.Schema;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.RandomPasswords;
import dev.counterfoil.values.Role;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.util.PasswordUtil;

/**
 * A login cannot lift its own expiry date, so the date is the ticket's. The ticket is a member of the invited login, and
 * as such may set its password. Passwords are sent as SCRAM verifiers, so the server's log can never hold one.
 */
record PostgresInvitations(SqlSession sql, PostgresGrants grants) implements Invitations {
    private static final String TICKETS = " FROM pg_roles t JOIN pg_auth_members m ON m.member = t.oid"
            + " WHERE starts_with(t.rolname, '" + PostgresRoutines.TICKET_PREFIX + "')";
    private static final String OF_LOGIN = " AND pg_get_userbyid(m.roleid) = ?";

    @Override
    public Map<String, Instant> open() {
        Map<String, Instant> open = new HashMap<>();
        sql.list(
                        "SELECT pg_get_userbyid(m.roleid), t.rolvaliduntil" + TICKETS
                                + " AND t.rolcanlogin AND t.rolconfig IS NULL AND isfinite(t.rolvaliduntil)",
                        row -> Map.entry(row.getString(1), row.getTimestamp(2).toInstant()))
                .forEach(ticket -> open.put(ticket.getKey(), ticket.getValue()));
        return open;
    }

    @Override
    public boolean wasInvited(String login) {
        return sql.exists("SELECT 1" + TICKETS + OF_LOGIN, login);
    }

    @Override
    public Logins.Ticket invite(String login, boolean exists, Role role, Instant expires) {
        String ticket =
                PostgresRoutines.TICKET_PREFIX + UUID.randomUUID().toString().substring(24);
        String password = RandomPasswords.next();
        String verifier = verifier(password);
        List<String> script = making(login, exists, ticket, verifier, expires);
        PostgresRoutines routines = new PostgresRoutines(sql);
        if (runIfAllowed(script)
                || routines.call(PostgresRoutines.INVITE, login, ticket, verifier, expires.toString())) {
            grants.set(login, role);
            return new Logins.Ticket(login, ticket, password, expires, null);
        }
        if (grants.isOwner()) {
            routines.install();
        }
        String schema = routines.schema();
        script.add("GRANT USAGE ON SCHEMA " + schema + " TO " + sql.quote(login));
        script.add(PostgresGrants.revocation(table -> schema + "." + table, sql.quote(login)));
        Schema.TABLES.forEach(
                table -> script.add(Privileges.grant(role, table, schema + "." + table, sql.quote(login))));
        return new Logins.Ticket(
                login, ticket, password, expires, "BEGIN;\n" + String.join(";\n", script) + ";\nCOMMIT;");
    }

    private List<String> making(String login, boolean exists, String ticket, String verifier, Instant expires) {
        String who = sql.quote(login);
        List<String> script = new ArrayList<>();
        if (!exists) {
            script.add("CREATE ROLE " + who + " LOGIN");
        } else if (sql.exists("SELECT 1 FROM pg_roles WHERE rolname = ? AND NOT rolcanlogin", login)) {
            script.add("ALTER ROLE " + who + " LOGIN PASSWORD NULL");
        }
        sql.texts("SELECT t.rolname" + TICKETS + OF_LOGIN + " AND t.rolcanlogin", login)
                .forEach(earlier -> script.add("ALTER ROLE " + sql.quote(earlier) + " NOLOGIN"));
        script.add("CREATE ROLE " + ticket + " LOGIN NOINHERIT PASSWORD '" + verifier + "' VALID UNTIL '" + expires
                + "' IN ROLE " + who);
        sql.texts("SELECT current_database() WHERE NOT has_database_privilege('public', current_database(), 'CONNECT')")
                .forEach(database ->
                        script.add("GRANT CONNECT ON DATABASE " + sql.quote(database) + " TO " + who + ", " + ticket));
        return script;
    }

    private boolean runIfAllowed(List<String> statements) {
        sql.execute("SAVEPOINT inviting");
        try {
            statements.forEach(sql::execute);
            return true;
        } catch (JdbiException e) {
            if (!sql.isDenied(e)) {
                throw e;
            }
            sql.execute("ROLLBACK TO SAVEPOINT inviting");
            return false;
        }
    }

    @Override
    public void checkTicket(String login) {
        if (!sql.exists(
                "SELECT 1" + TICKETS + OF_LOGIN + " AND t.rolname = session_user AND t.rolconfig IS NULL", login)) {
            throw Invitations.used();
        }
        sql.execute("SET LOCAL ROLE " + sql.quote(login));
        if (!sql.accepts("SELECT 1 FROM counterfoil_book")) {
            throw CONFLICT.because("invitation.withdrawn");
        }
        sql.execute("SET LOCAL ROLE NONE");
    }

    @Override
    public void accept(String login, String password) {
        // Two who open one invitation at once have both logged in. The setting below tells the second that it is used.
        sql.exists("SELECT pg_advisory_xact_lock(hashtext(session_user))");
        checkTicket(login);
        sql.execute("SET LOCAL ROLE " + sql.quote(login));
        sql.execute("ALTER ROLE CURRENT_USER PASSWORD '" + verifier(password) + "'");
        sql.execute("SET LOCAL ROLE NONE");
        sql.execute("ALTER ROLE SESSION_USER PASSWORD NULL");
        sql.execute("ALTER ROLE SESSION_USER SET application_name = 'used invitation'");
    }

    @Override
    public void admitOrShutOut(String login) {
        PostgresRoutines routines = new PostgresRoutines(sql);
        // Either this login or the owner may be the one who has the right.
        routines.admit(login);
        routines.call(PostgresRoutines.ADMIT, login);
    }

    @Override
    public void letAdminsInvite() {
        if (!grants.isOwner()) {
            throw NOT_ALLOWED.because("role.no-grant-option");
        }
        new PostgresRoutines(sql).installInviting();
    }

    @Override
    public Optional<String> createDatabase(String name) {
        String statement = "CREATE DATABASE " + sql.quote(name) + " OWNER " + sql.quote(grants.ownLogin())
                + " TEMPLATE template0 ENCODING 'UTF8'";
        if (!sql.exists("SELECT 1 FROM pg_roles WHERE rolname = current_user AND (rolcreatedb OR rolsuper)")) {
            return Optional.of(statement + ";");
        }
        return SqlSession.unchecked(() -> {
            // PostgreSQL makes no database inside a transaction.
            sql.connection().setAutoCommit(true);
            try {
                sql.execute(statement);
                return Optional.empty();
            } finally {
                sql.connection().setAutoCommit(false);
            }
        });
    }

    private static String verifier(String password) {
        return SqlSession.unchecked(() -> PasswordUtil.encodeScramSha256(password.toCharArray()));
    }
}
