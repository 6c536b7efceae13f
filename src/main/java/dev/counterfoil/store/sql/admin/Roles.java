package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Role;
import dev.counterfoil.store.sql.Session;

/** Asks the database what the connected login may do. It writes nothing. */
public final class Roles {
    private Roles() {}

    /** Returns the login's role; before set-up that is admin if it may create tables. */
    public static Role of(Session session) {
        return Sql.in(session, (sql, vendor) -> {
            if (!sql.accepts("SELECT 1 FROM " + Privileges.BOOK + " WHERE 1 = 0")) {
                return vendor.mayCreateTables(sql) ? Role.ADMIN : Role.AUDITOR;
            }
            if (vendor.mayInsert(sql, Privileges.APPROVAL)) {
                return Role.ADMIN;
            }
            return vendor.mayInsert(sql, Privileges.ENTRY) ? Role.CLERK : Role.AUDITOR;
        });
    }

    /** Tells whether Counterfoil can give roles to this database's logins. */
    public static boolean areManaged(Session session) {
        return Sql.in(session, (sql, vendor) -> vendor.findGrants(sql).isPresent());
    }
}
