package dev.counterfoil.store.sql.engine.mysql;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.admin.Grants;
import dev.counterfoil.store.sql.admin.Invitations;
import dev.counterfoil.store.sql.admin.Privileges;
import dev.counterfoil.store.sql.admin.Schema;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * MySQL's and MariaDB's grants cannot be rolled back, so all that could stop a change is checked first. A login is a
 * user name: each of its accounts, whatever the host, gets the role.
 */
record MySqlGrants(SqlSession sql, MySqlInspector inspector) implements Grants {
    private static final String OF_OURS =
            " FROM mysql.tables_priv WHERE Db = DATABASE() AND Table_name LIKE 'counterfoil!_%' ESCAPE '!'";
    private static final String WRITES =
            "'Y' IN (Insert_priv, Update_priv, Delete_priv, Drop_priv, Alter_priv, Trigger_priv)";

    /** The privileges that statements spell differently from the grant tables. */
    private static final Map<String, String> SPELLINGS =
            Map.of("GRANT", "GRANT OPTION", "DELETE VERSIONING ROWS", "DELETE HISTORY");

    @Override
    public List<String> logins() {
        requireAccounts();
        return sql.texts("SELECT DISTINCT User FROM mysql.user WHERE User <> '' AND Host <> ''");
    }

    @Override
    public String ownLogin() {
        String account = sql.text("SELECT CURRENT_USER()");
        return account.substring(0, account.lastIndexOf('@'));
    }

    @Override
    public SortedMap<String, Role> roles() {
        requireAccounts();
        SortedMap<String, Role> roles = new TreeMap<>();
        for (String login : sql.texts("SELECT DISTINCT User" + OF_OURS)) {
            roles.put(login, writesEverywhere(login) ? Role.ADMIN : granted(login));
        }
        if (inspector.mayInsert(sql, Privileges.APPROVAL)) {
            roles.put(ownLogin(), Role.ADMIN);
        }
        return roles;
    }

    @Override
    public void set(String login, @Nullable Role role) {
        if (role != Role.ADMIN) {
            for (String holder : holders(login)) {
                if (writesEverywhere(holder) || (!holder.equals(login) && granted(holder) != Role.AUDITOR)) {
                    throw CONFLICT.because(
                            "role.wider-privileges",
                            login,
                            (holder.isEmpty() ? Message.of("role.anonymous-user") : holder));
                }
            }
        }
        revocations(login).forEach(sql::execute);
        if (role != null) {
            for (String host : sql.texts("SELECT Host FROM mysql.user WHERE User = ?", login)) {
                for (String table : Schema.TABLES) {
                    sql.execute(Privileges.grant(role, table, table, account(login, host)));
                }
            }
        }
    }

    @Override
    public Invitations invitations() {
        return new MySqlInvitations(sql, this);
    }

    /** Returns the statements that take from a login all that it holds on our tables. */
    List<String> revocations(String login) {
        List<String> statements = new ArrayList<>();
        for (List<String> held : sql.list(
                "SELECT Host, Table_name, CONCAT(Table_priv, ',', Column_priv)" + OF_OURS + " AND User = ?",
                row -> List.of(ColumnValues.text(row, 1), ColumnValues.text(row, 2), ColumnValues.text(row, 3)),
                login)) {
            // MySQL refuses to revoke what is not held. Revoking on a table revokes on each of its columns too.
            String privileges = Stream.of(held.get(2).toUpperCase(Locale.ROOT).split(",", -1))
                    .filter(privilege -> !privilege.isEmpty())
                    .map(privilege -> SPELLINGS.getOrDefault(privilege, privilege))
                    .distinct()
                    .collect(Collectors.joining(", "));
            statements.add(
                    "REVOKE " + privileges + " ON " + sql.quote(held.get(1)) + " FROM " + account(login, held.get(0)));
        }
        return statements;
    }

    String account(String login, String host) {
        return sql.quote(login) + "@" + sql.quote(host);
    }

    /** Returns the role that a name has from grants on our tables. */
    private Role granted(String name) {
        String inserts =
                "SELECT 1" + OF_OURS + " AND User = ? AND Table_name = ? AND FIND_IN_SET('Insert', Table_priv)";
        if (sql.exists(inserts, name, Privileges.APPROVAL)
                || sql.exists(
                        "SELECT 1" + OF_OURS + " AND User = ? AND Table_name = ?"
                                + " AND (FIND_IN_SET('Update', Table_priv) OR FIND_IN_SET('Delete', Table_priv))",
                        name,
                        Privileges.ENTRY)) {
            return Role.ADMIN;
        }
        return sql.exists(inserts, name, Privileges.ENTRY) ? Role.CLERK : Role.AUDITOR;
    }

    private boolean writesEverywhere(String name) {
        return sql.exists("SELECT 1 FROM mysql.user WHERE User = ? AND " + WRITES, name)
                || sql.exists(
                        "SELECT 1 FROM mysql.db WHERE User = ? AND CAST(DATABASE() AS BINARY) LIKE CAST(Db AS BINARY) AND "
                                + WRITES,
                        name);
    }

    /** Returns the names whose privileges a login can use: its own, its server roles', and everybody's. */
    private Set<String> holders(String login) {
        String query = inspector.mariaDb()
                ? "SELECT Role FROM mysql.roles_mapping WHERE User = ?"
                : "SELECT FROM_USER FROM mysql.role_edges WHERE TO_USER = ?";
        Set<String> holders = new LinkedHashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(login, "PUBLIC", ""));
        while (!open.isEmpty()) {
            String name = open.remove();
            if (holders.add(name)) {
                open.addAll(sql.texts(query, name));
            }
        }
        return holders;
    }

    @Override
    public boolean seesLogins() {
        return sql.accepts("SELECT 1 FROM mysql.user, mysql.db, mysql.tables_priv WHERE 1 = 0");
    }

    private void requireAccounts() {
        if (!seesLogins()) {
            throw NOT_ALLOWED.because("role.accounts-hidden");
        }
    }
}
