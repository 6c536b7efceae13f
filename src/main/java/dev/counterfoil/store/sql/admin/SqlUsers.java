package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Role;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.sql.Sessions;
import java.sql.SQLException;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Roles as real privileges of database logins. */
public final class SqlUsers implements Users {
    private final Access access;

    public SqlUsers(Sessions sessions) {
        access = new Access(sessions);
    }

    @Override
    public SortedMap<String, Role> list() {
        return access.read((sql, vendor) -> grants(sql, vendor).roles());
    }

    @Override
    public void grant(String login, Role role) {
        set(login, role);
    }

    @Override
    public void revoke(String login) {
        set(login, null);
    }

    private void set(String typed, @Nullable Role role) {
        if (typed.isBlank()) {
            throw new InvalidInputException("A login is required.");
        }
        access.transaction((sql, vendor) -> {
            Grants grants = grants(sql, vendor);
            if (!vendor.mayInsert(sql, Privileges.APPROVAL)) {
                throw Privileges.notAllowed("Only an admin may give or take a role.");
            }
            String login = find(grants.logins(), typed.strip());
            if (login.equals(grants.ownLogin())) {
                throw Privileges.conflict(
                        "You are connected as " + login + ", and cannot change your own role. Another admin can.");
            }
            if (role == null && !grants.roles().containsKey(login)) {
                throw Privileges.conflict("The login " + login + " has no role.");
            }
            grants.set(login, role);
            return login;
        });
    }

    private static String find(List<String> logins, String typed) {
        List<String> alike = logins.contains(typed)
                ? List.of(typed)
                : logins.stream().filter(typed::equalsIgnoreCase).toList();
        if (alike.size() != 1) {
            throw Privileges.conflict("The server has no login " + typed + ". "
                    + (typed.contains("@") ? "Give the name without its host, or create it" : "Create it")
                    + " there first, with CREATE USER; Counterfoil keeps no passwords.");
        }
        return alike.get(0);
    }

    private static Grants grants(Sql sql, Vendor vendor) throws SQLException {
        Engine engine = sql.session().dialect().engine();
        Grants grants = vendor.findGrants(sql)
                .orElseThrow(() -> Privileges.notAllowed(
                        engine == Engine.SQLITE || engine == Engine.H2
                                ? "Roles need PostgreSQL, MariaDB or MySQL. Whoever can open an " + engine.title()
                                        + " database's file is its admin."
                                : "Counterfoil gives roles on PostgreSQL, MariaDB and MySQL. On " + engine.title()
                                        + ", grant the privileges with the server's own tools."));
        // Fails as "not set up" where our tables are missing.
        sql.exists("SELECT 1 FROM " + Privileges.BOOK);
        return grants;
    }
}
