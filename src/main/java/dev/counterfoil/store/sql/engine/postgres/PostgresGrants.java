package dev.counterfoil.store.sql.engine.postgres;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;

import dev.counterfoil.store.sql.admin.Grants;
import dev.counterfoil.store.sql.admin.Invitations;
import dev.counterfoil.store.sql.admin.Privileges;
import dev.counterfoil.store.sql.admin.Schema;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Role;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** PostgreSQL's grants are transactional, so a change that does not come out as asked is refused and undone. */
record PostgresGrants(SqlSession sql) implements Grants {
    private static final String GRANTED = "(SELECT (aclexplode(COALESCE(relacl, acldefault('r', relowner)))).*"
            + " FROM pg_class WHERE oid = 'counterfoil_entry'::regclass) granted";
    static final String OWNER = "(SELECT relowner FROM pg_class WHERE oid = 'counterfoil_entry'::regclass)";

    /** The highest role of which a login has any privilege, whether granted to it, to a group or to everybody. */
    private static final String REACH = """
            CASE WHEN has_any_column_privilege(r.oid, 'counterfoil_approval', 'INSERT, UPDATE')
                   OR has_any_column_privilege(r.oid, 'counterfoil_entry', 'UPDATE')
                   OR has_table_privilege(r.oid, 'counterfoil_entry', 'DELETE, TRUNCATE, TRIGGER')
                   OR has_column_privilege(r.oid, 'counterfoil_counter', 'settings', 'UPDATE')
                   OR pg_has_role(r.oid, %s, 'MEMBER') THEN 'ADMIN'
                 WHEN has_any_column_privilege(r.oid, 'counterfoil_entry', 'INSERT') THEN 'CLERK'
                 ELSE 'AUDITOR' END""".formatted(OWNER);

    @Override
    public List<String> logins() {
        return sql.texts("SELECT rolname FROM pg_roles WHERE NOT starts_with(rolname, 'pg_')");
    }

    @Override
    public String ownLogin() {
        return sql.text("SELECT current_user");
    }

    @Override
    public SortedMap<String, Role> roles() {
        SortedMap<String, Role> roles = new TreeMap<>();
        sql.list(
                        "SELECT rolname, " + REACH + " FROM pg_roles r WHERE oid IN (SELECT grantee FROM " + GRANTED
                                + ")",
                        row -> Map.entry(row.getString(1), Role.valueOf(row.getString(2))))
                .forEach(role -> roles.put(role.getKey(), role.getValue()));
        return roles;
    }

    @Override
    public void set(String login, @Nullable Role role) {
        if (sql.exists(
                "SELECT 1 FROM pg_roles WHERE rolname = ? AND pg_has_role(oid, " + OWNER + ", 'MEMBER')", login)) {
            throw CONFLICT.because("role.owner", login);
        }
        SortedMap<String, Role> others = roles();
        others.remove(login);
        // Only its grantor can revoke a grant, but the owner can revoke the grantor's, which takes it along.
        if (isOwner()) {
            new PostgresRoutines(sql).install();
            for (String grantor : sql.texts(
                    "SELECT DISTINCT pg_get_userbyid(grantor) FROM " + GRANTED + " WHERE grantor <> " + OWNER)) {
                revoke(grantor);
            }
        }
        List<String> grantors = foreignGrantors(login);
        revoke(login);
        if (roles().containsKey(login) && !grantors.isEmpty()) {
            throw NOT_ALLOWED.because("role.other-grantor", login, grantors);
        }
        if (role != null) {
            grant(login, role);
        }
        SortedMap<String, Role> left = roles();
        for (Map.Entry<String, Role> other : others.entrySet()) {
            if (other.getValue() != left.get(other.getKey())) {
                grant(other.getKey(), other.getValue());
            }
        }
        check(login, role);
    }

    @Override
    public Invitations invitations() {
        return new PostgresInvitations(sql, this);
    }

    boolean isOwner() {
        return sql.exists("SELECT 1 WHERE pg_has_role(" + OWNER + ", 'USAGE')");
    }

    static String revocation(UnaryOperator<String> spelling, String account) {
        return "REVOKE ALL ON " + Schema.TABLES.stream().map(spelling).collect(Collectors.joining(", ")) + " FROM "
                + account + " CASCADE";
    }

    private void check(String login, @Nullable Role role) {
        Role reach = Role.valueOf(sql.text("SELECT " + REACH + " FROM pg_roles r WHERE rolname = ?", login));
        if (!Objects.requireNonNullElse(role, Role.AUDITOR).includes(reach)) {
            throw CONFLICT.because("role.through-group", login, reach.name().toLowerCase(Locale.ROOT));
        }
        if (role != roles().get(login)) {
            throw NOT_ALLOWED.because("role.no-grant-option");
        }
    }

    private List<String> foreignGrantors(String login) {
        return sql.texts(
                "SELECT DISTINCT pg_get_userbyid(grantor) FROM " + GRANTED + " WHERE pg_get_userbyid(grantee) = ?"
                        + " AND pg_get_userbyid(grantor) <> current_user"
                        + " AND NOT (grantor = " + OWNER + " AND pg_has_role(grantor, 'USAGE'))",
                login);
    }

    private void revoke(String login) {
        sql.execute(revocation(table -> table, sql.quote(login)));
        grantAsOwner(login, "");
    }

    /** Replaces what the owner has granted by a role, or by nothing. Tells whether the owner has made that possible. */
    private boolean grantAsOwner(String login, String role) {
        return !isOwner() && new PostgresRoutines(sql).call(PostgresRoutines.GRANT, login, role);
    }

    private void grant(String login, Role role) {
        if (!grantAsOwner(login, role.name())) {
            Schema.TABLES.forEach(table -> sql.execute(Privileges.grant(role, table, table, sql.quote(login))));
        }
        String lacking = "SELECT nspname FROM pg_namespace n JOIN pg_class c ON c.relnamespace = n.oid"
                + " WHERE c.oid = 'counterfoil_entry'::regclass AND NOT has_schema_privilege(CAST(? AS name), n.oid, 'USAGE')";
        for (String schema : sql.texts(lacking, login)) {
            sql.execute("GRANT USAGE ON SCHEMA " + sql.quote(schema) + " TO " + sql.quote(login));
            if (sql.exists(lacking, login)) {
                throw NOT_ALLOWED.because("role.schema-usage", login, schema);
            }
        }
    }
}
