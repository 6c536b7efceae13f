package dev.counterfoil.store.sql.admin;

import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Role;
import java.sql.SQLException;
import java.util.Optional;

/** How an engine tells what the connected login may do. Nothing here writes. */
public interface RoleQueries {
    default boolean mayInsert(SqlSession sql, String table) throws SQLException {
        return sql.accepts(insertNothing(table));
    }

    boolean mayCreateTables(SqlSession sql) throws SQLException;

    /** Returns the way to give logins their roles, where Counterfoil has one. */
    default Optional<Grants> findGrants(SqlSession sql) {
        return Optional.empty();
    }

    /** Returns the login's role; before set-up that is admin if it may create tables. */
    default Role role(SqlSession sql) throws SQLException {
        if (!sql.accepts("SELECT 1 FROM " + Privileges.BOOK + " WHERE 1 = 0")) {
            return mayCreateTables(sql) ? Role.ADMIN : Role.AUDITOR;
        }
        if (mayInsert(sql, Privileges.APPROVAL)) {
            return Role.ADMIN;
        }
        return mayInsert(sql, Privileges.ENTRY) ? Role.CLERK : Role.AUDITOR;
    }

    static String insertNothing(String table) {
        return "INSERT INTO " + table + " SELECT * FROM " + table + " WHERE 1 = 0";
    }
}
