package dev.counterfoil.store.sql.engine.postgres;

import dev.counterfoil.store.sql.admin.Privileges;
import dev.counterfoil.store.sql.admin.Schema;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The functions through which any admin acts with the rights of the tables' owner. PostgreSQL lets only a grant's giver
 * take it back, so roles that all come from the owner are the only ones that every admin can change.
 */
record PostgresRoutines(SqlSession sql) {
    static final String GRANT = "counterfoil_grant(text, text)";
    static final String ADMIT = "counterfoil_admit(text)";
    static final String INVITE = "counterfoil_invite(text, text, text, text)";

    static final String TICKET_PREFIX = "counterfoil_invite_";

    private static final String TICKETS_OF_WHO = " FROM pg_roles t JOIN pg_auth_members m ON m.member = t.oid"
            + " WHERE starts_with(t.rolname, '" + TICKET_PREFIX + "') AND pg_get_userbyid(m.roleid) = who";

    /** Each function begins so. Names are qualified, since a caller's objects must never stand in for them. */
    private static final String GUARD = """
            IF NOT has_table_privilege(session_user, {counterfoil_approval}, 'INSERT') OR who = session_user
                OR EXISTS (SELECT FROM pg_roles WHERE rolname = who AND pg_has_role(oid, current_user, 'MEMBER')) THEN
              RAISE insufficient_privilege;
            END IF;
            """;

    /** Another program may share the login and the database, and keeps its connections. */
    private static final String ADMITTING = """
            DECLARE
              tickets name[] := ARRAY(SELECT t.rolname %s);
              has_role boolean := has_table_privilege(CAST(who AS name), {counterfoil_book}, 'SELECT');
              ticket name;
            BEGIN
              BEGIN
                IF tickets <> '{}' THEN
                  EXECUTE format('ALTER ROLE %%I %%s', who, CASE WHEN has_role THEN 'LOGIN' ELSE 'NOLOGIN' END);
                END IF;
                FOREACH ticket IN ARRAY CASE WHEN has_role THEN '{}' ELSE tickets END LOOP
                  EXECUTE format('ALTER ROLE %%I NOLOGIN', ticket);
                END LOOP;
              EXCEPTION WHEN insufficient_privilege THEN NULL;
              END;
              BEGIN
                PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
                  WHERE NOT has_role AND datname = current_database() AND (usename = who OR usename = ANY (tickets))
                    AND (tickets <> '{}' OR application_name = 'Counterfoil');
              EXCEPTION WHEN insufficient_privilege THEN NULL;
              END;
            END;
            """.formatted(TICKETS_OF_WHO);

    /** Does what the script of {@link PostgresInvitations} does, and trusts none of its arguments. */
    private static final String INVITING = """
            DECLARE
              tickets name[] := ARRAY(SELECT t.rolname %1$s);
              earlier name;
            BEGIN
              IF NOT starts_with(ticket, '%2$s') OR starts_with(who, 'counterfoil_') THEN
                RAISE insufficient_privilege;
              ELSIF tickets = '{}' THEN
                EXECUTE format('CREATE ROLE %%I LOGIN', who);
              ELSIF NOT (SELECT rolcanlogin FROM pg_roles WHERE rolname = who) THEN
                EXECUTE format('ALTER ROLE %%I LOGIN PASSWORD NULL', who);
              END IF;
              FOREACH earlier IN ARRAY tickets LOOP
                EXECUTE format('ALTER ROLE %%I NOLOGIN', earlier);
              END LOOP;
              EXECUTE format('CREATE ROLE %%I LOGIN NOINHERIT PASSWORD %%L VALID UNTIL %%L IN ROLE %%I',
                ticket, verifier, least(CAST(expires AS timestamptz), clock_timestamp() + '%3$s'), who);
            END;
            """.formatted(TICKETS_OF_WHO, TICKET_PREFIX, Logins.INVITATION_LIFE);

    /** Makes the functions as this release has them, if the owner may create any. Only the owner can call this. */
    void install() {
        if (!sql.exists("SELECT 1 FROM pg_class WHERE oid = 'counterfoil_entry'::regclass"
                + " AND has_schema_privilege(relowner, relnamespace, 'CREATE')")) {
            return;
        }
        StringBuilder granting = new StringBuilder(forWho(PostgresGrants.revocation(table -> "{" + table + "}", "%I")));
        for (Role role : Role.values()) {
            granting.append("IF wanted = '").append(role).append("' THEN\n");
            Schema.TABLES.forEach(
                    table -> granting.append(forWho(Privileges.grant(role, table, "{" + table + "}", "%I"))));
            granting.append("END IF;\n");
        }
        define(GRANT, "counterfoil_grant(who text, wanted text)", granting.toString());
        define(ADMIT, "counterfoil_admit(who text)", ADMITTING);
    }

    void installInviting() {
        define(INVITE, "counterfoil_invite(who text, ticket text, verifier text, expires text)", INVITING);
    }

    /** Calls a function, and tells whether the owner has made it. */
    boolean call(String function, String... arguments) {
        String schema = schema();
        if (!sql.exists(
                "SELECT 1 FROM pg_proc WHERE oid = to_regprocedure(?) AND proowner = " + PostgresGrants.OWNER,
                schema + "." + function)) {
            return false;
        }
        return sql.exists("SELECT " + schema + "." + function.replace("text", "CAST(? AS text)"), (Object[]) arguments);
    }

    /** Does what {@link #ADMIT} does, with this login's own rights. */
    void admit(String login) {
        sql.execute(
                "DO " + literal("DECLARE who text := " + literal(login) + "; BEGIN " + qualified(ADMITTING) + " END"));
    }

    /** Returns the quoted name of the schema that holds the book. */
    String schema() {
        return sql.text("SELECT relnamespace::regnamespace FROM pg_class WHERE oid = 'counterfoil_entry'::regclass");
    }

    private void define(String function, String head, String body) {
        String source = "BEGIN\n" + qualified(GUARD + body) + "END";
        String name = schema() + "." + function;
        if (!sql.exists("SELECT 1 FROM pg_proc WHERE oid = to_regprocedure(?) AND prosrc = ?", name, source)) {
            sql.execute("CREATE OR REPLACE FUNCTION " + schema() + "." + head + " RETURNS void LANGUAGE plpgsql"
                    + " SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS " + literal(source));
            sql.execute("ALTER FUNCTION " + name + " OWNER TO "
                    + sql.quote(sql.text("SELECT pg_get_userbyid(" + PostgresGrants.OWNER + ")")));
        }
    }

    /** Turns a statement with tables in braces and {@code %I} for the login into one that a function can run. */
    private static String forWho(String statement) {
        Matcher tables = Pattern.compile("\\{\\w+}").matcher(statement);
        String arguments = tables.results().map(table -> table.group() + ", ").collect(Collectors.joining());
        return "EXECUTE format('" + tables.replaceAll("%s") + "', " + arguments + "who);\n";
    }

    /** Replaces each table in braces by a literal of its qualified name. */
    private String qualified(String body) {
        String schema = schema();
        String text = body;
        for (String table : Schema.TABLES) {
            text = text.replace("{" + table + "}", literal(schema + "." + table));
        }
        return text;
    }

    private static String literal(String text) {
        return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'";
    }
}
