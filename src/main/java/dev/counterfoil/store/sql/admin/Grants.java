package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Role;
import java.sql.SQLException;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** One engine's way to give logins their roles. */
interface Grants {
    /** Returns every login of the server. */
    List<String> logins() throws SQLException;

    String ownLogin() throws SQLException;

    SortedMap<String, Role> roles() throws SQLException;

    /** Leaves the login with exactly this role, or with none; or refuses and changes nothing. */
    void set(String login, @Nullable Role role) throws SQLException;
}
